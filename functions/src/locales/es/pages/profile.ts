export const profile = {
  page: 'Mi perfil',
  intro: 'Cómo te ven los demás y cómo te enteras de lo que pasa en tus grupos.',
  noName: 'Sin nombre',
  verified: 'Verificado',
  notVerified: 'Sin verificar',
  edit: 'Editar perfil',
  dialog: 'Editar perfil',
  name: 'Tu nombre',
  photo: 'URL de tu foto',
  save: 'Guardar',
  saved: 'Perfil actualizado',
  failed: 'No se pudo actualizar el perfil',
} as const;

export const languageSetting = {
  intro: 'El idioma que elijas para las páginas se usa también en tus correos.',
  pages: 'Páginas en este navegador',
  mail: 'Tus correos y suscripciones de calendario',
  failed: 'No se pudo cargar el idioma de tus correos.',
  notSaved: 'No se guardó el idioma',
} as const;
