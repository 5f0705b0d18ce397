export const about = {
  page: 'Quiénes somos',
  title: 'Quiénes somos',
  intro:
    'En {site} la gente crea, encuentra y reserva grupos para compartir aficiones a una hora fija, a la vuelta de la esquina o en línea.',
  mission: {
    title: 'Nuestra misión',
    text: 'Unimos a las personas a través de sus aficiones. El cuaderno de dibujo, las zapatillas de correr y el juego de mesa sin abrir se usan mucho más cuando alguien te espera el jueves.',
  },
  promisesTitle: 'Con qué puedes contar',
  promises: {
    realTime: {
      title: 'Reservas en tiempo real',
      text: 'Las plazas se descuentan a medida que la gente reserva, y la última nunca se da dos veces.',
    },
    anywhere: {
      title: 'En persona o en línea',
      text: 'Cada grupo muestra su hora y la tuya, para que nadie llegue una hora tarde.',
    },
    private: {
      title: 'Privacidad donde importa',
      text: 'Los demás miembros nunca ven tu correo, y los enlaces de los encuentros solo llegan a quienes han reservado.',
    },
  },
  team: {
    title: 'Nuestro equipo',
    text: '{site} es software de código abierto, y aquí las personas más importantes son las que eligen una fecha y ponen las sillas. Si tienes una idea o algo no va bien, queremos saberlo.',
    action: 'Escríbenos',
  },
} as const;
