export const approval = {
  title: 'Pendiente de aprobación',
  group:
    'Ya funciona con su enlace, así que puedes compartirlo y recibir reservas. Aparecerá en las listas cuando lo apruebe el equipo de este sitio.',
  club: 'El club ya funciona con su enlace, así que puedes compartirlo y la gente puede unirse. Aparecerá en las listas cuando lo apruebe el equipo de este sitio.',
  brief: 'Funciona con su enlace y aparecerá en las listas cuando se apruebe.',
} as const;
