export const clubGroups = {
  marks: { link: 'Con enlace', members: 'Solo miembros' },
  restricted: {
    page: 'Sin acceso',
    title: 'Esto no está abierto a visitantes',
    text: 'Es para los miembros de un club o se ha retirado. Si eres miembro o tienes reserva, prueba a iniciar sesión.',
    signIn: 'Iniciar sesión',
    closedTitle: 'No tienes acceso a esto',
    closedText:
      'Es para los miembros de un club o se ha retirado. Pregunta a quien te envió el enlace o inicia sesión con otra cuenta.',
  },
  roleLost: 'Tu rol en el club ha cambiado, así que esta página se ha cerrado.',
  roleFailed: 'No se pudo cargar tu rol en el club',
  duties: {
    organiser: 'Lo organizas tú.',
    door: 'Ayudas en la puerta.',
    doorList: 'Abrir la lista de puerta',
    viewClub: 'Ver el club',
  },
  join: {
    title: 'Únete a {club}',
    text: 'Los miembros se enteran de las fechas nuevas y ven los grupos que son solo para miembros.',
  },
  ban: {
    label: 'Vetar también en el club',
    hint: 'Pierde sus próximas reservas en todos los grupos del club, y no puede unirse ni reservar hasta que la organización levante el veto.',
    done: 'Se ha vetado a {name} en el club',
    failed: 'No se pudo vetar a esta persona',
    tickedIn:
      'Su llegada está registrada, así que con el veto seguirá en esta lista. Para liberar su plaza, desmarca antes su llegada.',
    calledOff: 'Este encuentro se ha suspendido, así que con el veto seguirá en su lista.',
  },
  audience: {
    members: 'Todos los miembros del club lo ven en la página del club.',
    open: 'Cualquiera puede unirse a este club y, por tanto, verlo también.',
    final: 'El traslado no se puede deshacer.',
  },
  mine: { none: 'Este club aún no tiene grupos.', create: 'Crear un grupo' },
} as const;

export const audienceForm = {
  club: 'Club',
  noClub: 'Sin club',
  loading: 'Cargando tus clubes…',
  failed: 'No se pudieron cargar tus clubes.',
  notYours: 'No organizas ese club, así que este grupo no será parte de él.',
  clubHint: 'Toda la organización de un club puede gestionar sus grupos.',
  moveHint: {
    group:
      'El grupo pasa al club con sus reservas y ya no podrá salir de él. Los miembros del club pueden ver quién va.',
    series:
      'Toda la serie pasa al club con sus reservas y ya no podrá salir de él. Los miembros del club pueden ver quién va.',
  },
  visibility: 'Quién puede verlo',
  visibilities: {
    public: 'Todo el mundo',
    link: 'Quien tenga el enlace',
    members: 'Miembros del club',
  },
  visibilityHints: {
    public: 'Aparece en las listas y en las búsquedas.',
    link: 'No aparece en las listas públicas ni en las búsquedas.',
    members: 'Solo pueden abrirlo los miembros del club y quienes ya han reservado.',
  },
  locationHint:
    'Quien pueda abrir el grupo ve el lugar. Si hay un código para la puerta, ponlo en la nota de llegada, en «Más opciones».',
  opensConversation: 'Más gente podrá leer su conversación, salvo las preguntas privadas.',
  wholeSeries: 'Esto se aplica a todas las fechas de la serie.',
} as const;

export const coOrganiser = {
  title: 'Coorganizadores',
  add: 'Añadir coorganizador',
  intro: 'Comparte el trabajo con alguien que pueda editar, gestionar y enviar anuncios como tú.',
  introInClub: 'Quien coorganiza puede gestionar todos los grupos de {club}.',
  ownerOnly: 'Quien es titular de {club} elige a su organización.',
  openClub: 'Abrir el club',
  text: {
    group:
      'Los coorganizadores trabajan en un club. Este grupo pasa a él con sus reservas y ya no podrá salir. Los miembros del club pueden ver quién va.',
    series:
      'Los coorganizadores trabajan en un club. Toda esta serie pasa a él con sus reservas y ya no podrá salir. Los miembros del club pueden ver quién va.',
  },
  notPublic: 'Este grupo no es público, pero dentro de un club no queda oculto.',
  newClub: 'Crear un club nuevo',
  name: 'Nombre del club',
  nameHint: {
    open: 'El club tiene una página pública con este nombre y el tuyo, donde cualquiera puede unirse.',
    approval:
      'El club tiene una página pública con este nombre y el tuyo. Tú apruebas quién se une, y solo los miembros ven los grupos que no son públicos.',
  },
  submit: 'Obtener el enlace',
  link: 'Enlace para coorganizar',
  linkHint: 'Envíalo a una sola persona. Funciona una vez, durante {days} días.',
  another: 'Obtener otro enlace',
  linkFailed: 'No se pudo crear el enlace',
} as const;
