export const going = {
  hosts: 'Organizado por {names}',
  seeAll: 'Ver todos',
  seeAllLabel: 'Ver todos los que van',
  title: 'Quién va',
  close: 'Cerrar',
  failed: 'No se pudo cargar quién va.',
  noneShown: 'No se muestra el nombre de nadie.',
  unnamed: 'Y {count, number} más: acompañantes, plazas apartadas o personas que no se muestran.',
  ifBooked: {
    shown: 'Si reservas, también se verán los tuyos. Después puedes ocultarlos.',
    hidden: 'Si reservas, los tuyos seguirán ocultos.',
  },
  turnOff: { group: 'Ocultar quién va', date: 'Ocultar quién va en esta fecha' },
  turnOn: { group: 'Mostrar quién va', date: 'Mostrar quién va en esta fecha' },
  turnedOff: 'Ahora solo se muestra cuántas personas van',
  turnedOn: 'Vuelve a mostrarse quién va',
  offByYou: 'Los nombres y las fotos están ocultos. Todo el mundo ve solo el número.',
  notChanged: 'No se pudo cambiar',
} as const;

export const shown = {
  title: {
    shown: 'Se muestra que vas',
    later: 'Aparecerás cuando tengas plaza',
    off: 'Aparecerás si la organización activa la lista',
    hidden: 'No se muestra que vas',
    undecided: '¿Quieres que los demás vean que vas?',
  },
  audience: {
    group: 'Tu nombre y tu foto, para quienes tienen plaza o están en la lista de espera.',
    club: 'Tu nombre y tu foto, para los miembros del club y quienes tienen plaza o están en la lista de espera.',
  },
  hiddenText: 'Cuentas en el total, sin tu nombre. La organización sigue viendo tu reserva.',
  undecidedText: 'No aparecerás hasta que elijas.',
  show: 'Mostrarme',
  hide: 'Ocultarme',
  stayHidden: 'No mostrarme',
  nowShown: 'Ya no se oculta tu nombre',
  nowHidden: 'Ya no apareces en «Quién va»',
  failed: 'No se pudo guardar tu elección',
} as const;

export const goingSetting = {
  title: 'Quién ve que vas',
  intro:
    'La página de un grupo muestra tu nombre y tu foto a quienes tienen plaza o están en la lista de espera, y a los miembros de su club. Su organización siempre ve tu reserva.',
  name: 'Ocultarme al reservar',
  text: 'Solo para reservas nuevas. Para cambiar una que ya tienes, abre la página de su grupo.',
  failed: 'No se pudo cargar este ajuste.',
  notSaved: 'No se pudo guardar el ajuste',
} as const;
