export const discover = {
  title: 'Descubrir',
  titleIn: 'Planes en {city}',
  intro: 'Todas las próximas fechas públicas, empezando por la más cercana.',
  filters: 'Filtros',
  search: {
    label: 'Buscar por afición, lugar o club',
    hint: 'Afición, lugar o club',
    clear: 'Borrar búsqueda',
  },

  place: {
    label: 'Dónde',
    anywhere: 'Donde sea',
    nearMe: 'Cerca de mí',
    position: 'Esta zona',
    someCity: 'Una ciudad',
    chosen: 'Dónde: {place}',
    radius: 'Distancia',
    km: '{km} km',
    within: 'Hasta {km} km',
    title: '¿Dónde buscas?',
    city: 'Ciudad',
    remembered: 'Este navegador recuerda la ciudad.',
    usePosition: 'Usar mi ubicación',
    rounded: 'La ubicación se redondea a unos 5 km antes de salir de este dispositivo.',
    close: 'Cerrar',
  },

  when: {
    label: 'Cuándo',
    today: 'Hoy',
    weekend: 'Fin de semana',
    week: 'Próximos 7 días',
    dates: 'Fechas',
    chosen: 'Fechas: {dates}',
    between: '{from} – {to}',
    onwards: 'Desde el {from}',
    until: 'Hasta el {to}',
    title: 'Elige las fechas',
    from: 'Desde',
    to: 'Hasta',
    reversed: 'El último día es anterior al primero.',
    apply: 'Aplicar',
    any: 'Cualquier fecha',
  },

  what: {
    label: 'Qué',
    category: 'Categoría',
    anyCategory: 'Cualquier categoría',
    open: 'Con plazas',
    online: 'En línea',
  },

  unlocated: {
    denied:
      'Tu ubicación está bloqueada para este sitio. Permítela en tu navegador o elige una ciudad.',
    unavailable: 'Este dispositivo no pudo saber dónde está. Elige una ciudad.',
    timeout: 'Se tardó demasiado en encontrar tu ubicación. Inténtalo de nuevo o elige una ciudad.',
  },

  results: {
    dates: 'Próximas fechas',
    inTitle: 'Con «{q}» en el título',
    elsewhere: 'Con «{q}» en los detalles',
    count:
      '{count, plural, =0 {No se muestra ninguna fecha} one {Se muestra # fecha} other {Se muestran # fechas}}',
    zone: 'Los días y horarios están en {zone}.',
    inCity: 'En {city}',
    away: '{city} · {km} km',
    failed: 'No se pudieron cargar las fechas',
    unfinished:
      'No hay coincidencias entre las fechas más cercanas. Quedan otras posteriores por revisar.',
    clubs: 'Clubes',
    members: '{count, plural, one {# miembro} other {# miembros}}',
    clubsFailed: 'No se pudieron cargar los clubes que coinciden.',
  },

  empty: {
    nearCity: 'No hay nada a menos de {km}\u00a0km de {city}',
    near: 'No hay nada a menos de {km}\u00a0km',
    nearText: 'Busca más lejos, participa desde casa o anímate a crear el primer grupo de la zona.',
    filtered: 'Ninguna fecha coincide',
    filteredNear: 'Hay otras fechas a menos de {km}\u00a0km, pero ninguna cumple estos filtros.',
    filteredText: 'Prueba con menos palabras, otros días o menos filtros.',
    none: 'Aún no hay nada previsto',
    noneText: 'Todo grupo empieza con alguien que elige una fecha.',
    allNear: 'Ver todo lo que hay cerca',
    clear: 'Borrar filtros',
    widen: 'Ampliar a {km} km',
    everywhere: 'Buscar en todas partes',
    online: 'Ver grupos en línea',
    start: 'Crear un grupo',
  },

  unknownCity: {
    title: 'No conocemos esa ciudad',
    text: 'Puede que el enlace esté incompleto. Elige una ciudad o busca en todas partes.',
  },

  reversed: {
    title: 'Estas fechas terminan antes de empezar',
    text: 'El último día de este enlace es anterior al primero.',
    swap: 'Invertir las fechas',
  },
} as const;
