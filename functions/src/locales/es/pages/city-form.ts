export const cityForm = {
  label: 'Ciudad',
  loading: 'Cargando…',
  notLoaded: 'No se pudo cargar el nombre de la ciudad. No cambiará a menos que elijas otra.',
  groupHint: {
    public: 'Opcional. Si la indicas, la gente de la zona lo encuentra en Descubrir.',
    unlisted: 'Opcional. Se muestra junto al lugar.',
  },
  andLater: 'Se guarda para esta fecha y todas las posteriores.',
  clubHint: 'Opcional. Se muestra en la página del club y se propone para sus grupos nuevos.',
  zone: {
    follows: 'El encuentro se programa en {zone}.',
    differs: 'A {city} le corresponde {zone}, pero este grupo está en {current}.',
    moves:
      'Al cambiar, se mantienen la fecha y la hora que escribiste. Si eso mueve el inicio, se avisa a quienes han reservado.',
    use: 'Usar {zone}',
  },
  save: 'Guardar',
} as const;
