export const home = {
  page: 'Inicio',
  title: 'Encuentra grupos para tus aficiones y reserva',
  hero: {
    label: 'Destacados',
    kind: 'carrusel',
    previous: 'Diapositiva anterior',
    next: 'Diapositiva siguiente',
    pause: 'Pausar las diapositivas',
    play: 'Reproducir las diapositivas',
    goTo: 'Ir a la diapositiva {position}',
    start: {
      title: 'Empieza algo que te encante',
      text: 'Crea un grupo en un minuto: elige una hora, fija las plazas y mira quién viene.',
      action: 'Ver todos los grupos',
      invitations: {
        first: 'Paseo de fotos',
        second: 'Noche de juegos',
        third: 'Ven a pintar',
      },
    },
    find: {
      title: 'Encuentra a tu gente',
      text: 'Descubre grupos y encuentros cerca de ti, llenos de gente con tus mismas aficiones.',
      action: 'Explorar categorías',
      invitations: {
        first: 'Tarde de consola',
        second: 'Cena en grupo',
        third: 'Noche de cine',
      },
    },
    makeTime: {
      title: 'Date tiempo para lo que te gusta',
      text: 'Sigue en marcha con una comunidad que te motiva, semana tras semana.',
      action: 'Ver todos los grupos',
      invitations: {
        first: 'Salir a correr',
        second: 'Día de pesca',
        third: 'Club de lectura',
      },
    },
  },
  featured: {
    title: 'Grupos destacados',
    intro: 'Falta poco. Reserva tu plaza.',
    action: 'Ver todos los grupos',
    empty: {
      title: 'Aún no hay nada previsto',
      text: 'Todo grupo empieza con alguien que elige una fecha.',
      action: 'Crear grupo',
    },
  },
  categories: {
    title: 'Categorías destacadas',
    intro: 'Empieza por lo que te gusta.',
    action: 'Ver todas las categorías',
  },
  stories: {
    title: 'Testimonios',
    intro: 'Historias de ejemplo de lo que puede ser un grupo. No son miembros reales.',
    pause: 'Pausar las historias',
    play: 'Reproducir las historias',
    quoted: '«{testimonial}»',
    entries: {
      sketcher: {
        name: 'La dibujante',
        title: 'Ejemplo · Dibujo y pintura',
        testimonial:
          'Mi cuaderno pasó dos años en blanco. Ahora lleno una página cada domingo, en buena compañía.',
      },
      newcomer: {
        name: 'El recién llegado',
        title: 'Ejemplo · Juegos de mesa',
        testimonial:
          'Me mudé aquí sin conocer a nadie. Tres noches de juegos después, ya tenía a quién llamar.',
      },
      runner: {
        name: 'La corredora sin prisa',
        title: 'Ejemplo · Running',
        testimonial:
          'Creía que iba a retrasar a todo el mundo. Resulta que la charla está en la cola del grupo.',
      },
      nightOwl: {
        name: 'El ave nocturna',
        title: 'Ejemplo · Fotografía',
        testimonial: 'Por mi cuenta, jamás habría cruzado la ciudad a medianoche con un trípode.',
      },
      host: {
        name: 'El anfitrión primerizo',
        title: 'Ejemplo · Cocina',
        testimonial: 'Ofrecí seis plazas en mi mesa y las vi llenarse antes del mediodía.',
      },
      bookworm: {
        name: 'La devoralibros',
        title: 'Ejemplo · Lectura',
        testimonial: 'Una fecha en la agenda es lo único que ha logrado que termine una novela.',
      },
      tinkerer: {
        name: 'El curioso',
        title: 'Ejemplo · Programación',
        testimonial:
          'Dos horas junto a alguien con paciencia me enseñaron más que un mes de tutoriales.',
      },
      earlyRiser: {
        name: 'La madrugadora',
        title: 'Ejemplo · Pesca',
        testimonial:
          'No pescamos nada de nada, y de camino a casa ya había reservado la siguiente salida.',
      },
      drafter: {
        name: 'El de los borradores',
        title: 'Ejemplo · Escritura',
        testimonial:
          'Leer mi página en voz alta me dio pánico, una vez. Ahora es la mejor hora de mi semana.',
      },
      filmBuff: {
        name: 'La cinéfila',
        title: 'Ejemplo · Cine y TV',
        testimonial: 'Por fin, gente que también quiere quedarse a hablar después de los créditos.',
      },
    },
  },
  faq: {
    title: 'Preguntas frecuentes',
    intro: '¿Tienes otra duda?',
    action: 'Pregúntanos',
    entries: {
      leaving: {
        question: '¿Puedo salir de un grupo después de unirme?',
        answer:
          'Sí. Puedes salir de un grupo cuando quieras, sin penalización. Cancela desde «Mis reservas» y tu plaza quedará libre para otra persona.',
      },
      regions: {
        question: '¿Está disponible donde vivo?',
        answer:
          'Por ahora solo estamos en algunas regiones, y tenemos previsto llegar a todo el mundo.',
      },
      safety: {
        question: '¿Cómo cuido mi seguridad al reunirme con un grupo?',
        answer:
          'Reúnete en lugares públicos, sobre todo la primera vez, y dile a alguien adónde vas.',
      },
    },
  },
} as const;
