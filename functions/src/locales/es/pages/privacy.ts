export const privacy = {
  page: 'Privacidad',
  title: 'Aviso de privacidad',
  intro: 'Este es un aviso de ejemplo, que el equipo de este sitio debe revisar y completar.',
  sections: {
    kept: {
      title: 'Qué guardamos',
      text: 'Tu nombre, la dirección de tu foto y tu correo; las imágenes que subes y los mensajes que escribes; los grupos que creas y las plazas que reservas o pides, con tus respuestas a las preguntas de un grupo y si se marcó que pagaste; tus resultados en los sorteos; los clubes a los que te unes, tu rol en cada uno y a cuáles de sus fechas asististe o faltaste; tus avisos y preferencias de correo; cualquier mensaje o denuncia que nos envíes; y si te hemos dado nuestra aprobación o hemos ocultado algo tuyo.',
    },
    seen: {
      title: 'Quién lo ve',
      text: 'Cualquiera puede ver un grupo público, con el nombre y la foto de quien lo organiza. Un grupo también puede ser solo para quienes tengan su enlace o para los miembros de un club. Quien organiza ve los nombres y las fotos de quienes reservan, si asistieron y si les llegan los correos. Ningún miembro ni nadie de la organización ve tu dirección de correo. El enlace del encuentro, la nota de llegada y el enlace de pago solo se muestran a quienes tienen plaza.',
    },
    going: {
      title: 'Quién va',
      text: 'Cuando tienes plaza, tu nombre y tu foto se muestran a las demás personas que tienen plaza o están en la lista de espera, y a los miembros del club del grupo. Puedes ocultarte en una reserva desde la página del grupo, o en todas las nuevas desde tu perfil. Su organización sigue viendo tu reserva.',
    },
    conversation: {
      title: 'Conversaciones',
      text: 'Lo que escribes en la página de un grupo se muestra, con tu nombre y tu foto, a cualquiera con sesión iniciada que pueda ver el grupo. Una pregunta privada es solo para ti y su organización, incluidas las personas que se sumen a ella más adelante. Un mensaje puede enviarse por correo a la organización y a la persona a la que responde, y cualquiera que pueda leerlo puede denunciarlo ante nosotros. Eliminarlo no retira esas copias.',
    },
    pictures: {
      title: 'Imágenes',
      text: 'De una imagen que subes solo guardamos una copia más pequeña, sin su ubicación, cámara ni fecha. Cualquiera que tenga su dirección puede cargarla. Cuando ya nada la usa, se elimina en el plazo de una semana, aunque las cachés pueden conservarla más tiempo.',
    },
    asking: {
      title: 'Respuestas, pagos y sorteos',
      text: 'Tus respuestas a las preguntas de un grupo, incluidas las de una pregunta que haya cambiado después, solo son visibles para ti y su organización, que puede descargarlas. No gestionamos dinero y nunca tenemos noticia de un pago: alguien de la organización o un ayudante de puerta marca que has pagado, y esa marca es visible para esas personas y para ti. Cuando las plazas se sortean, la serie o el club guarda un historial de los sorteos en los que conseguiste plaza o te quedaste sin ella, para darte prioridad después de quedarte fuera. Solo tú puedes leer ese historial. La organización de un grupo y sus ayudantes de puerta pueden ver tu puesto en su sorteo y cuántos sorteos seguidos llevabas sin plaza.',
    },
    clubs: {
      title: 'Clubes',
      text: 'Cualquiera puede ver un club, su número de miembros y los nombres y las fotos de quienes lo organizan. Solo su organización ve quién es miembro, quién ha pedido unirse o tiene un veto, y a qué fechas asistió o faltó cada persona; también puede descargar la lista de miembros. Sus ayudantes de puerta ven quién ha reservado o pedido plaza en cada fecha.',
    },
    near: {
      title: 'Cerca de ti',
      text: 'Si permites que Descubrir use la ubicación de tu dispositivo, tu navegador la redondea antes a unos 5 km. La ubicación redondeada aparece en la dirección de la página y en la petición de resultados, así que puede verla cualquiera con quien compartas esa dirección. Este sitio no la guarda, aunque los registros de peticiones de nuestro proveedor de alojamiento pueden conservarla un tiempo. El enlace «Cómo llegar» abre Google Maps, que recibe el lugar del grupo. Las ciudades proceden de GeoNames (geonames.org), con licencia CC BY 4.0, y se consultan en este sitio.',
    },
    mail: {
      title: 'Correo',
      text: 'Aparte de un enlace que alguien haya pedido y de la invitación de un club, solo escribimos a direcciones verificadas, y solo sobre tus grupos, reservas y clubes. Elige en tu perfil qué correos recibes, o date de baja con un clic desde cualquier correo.',
    },
    links: {
      title: 'Enlaces por correo',
      text: 'Cualquiera puede pedir que se envíe a una dirección un enlace para reservar, unirse o iniciar sesión. Guardamos la dirección, el nombre y las respuestas que se hayan escrito hasta que se usa el enlace, y durante un día como máximo. Una huella de la dirección se conserva unos 30 días, para poder limitar estos correos y detenerlos si lo pides.',
    },
    invitations: {
      title: 'Invitaciones',
      text: 'Quien organiza un club puede pedirnos que te invitemos por correo, y para ello nos da tu dirección y quizá tu nombre. Borramos ambos datos cuando aceptas o rechazas, cuando te unes al club por otra vía, cuando el club te rechaza, te quita o te veta, cuando retira sus invitaciones, cuando decidimos no escribirte, cuando se elimina el club o tu cuenta y, en los demás casos, en un plazo de 30 días. Hasta entonces figuran en la descarga de tus datos. A la organización nunca se le dice si tu dirección tiene cuenta, si recibió el correo o si rechazó la invitación. Una huella de la dirección se conserva unos 60 días, para que no se te invite dos veces. Si rechazas un club o pides no recibir ninguna invitación, guardamos esa huella para siempre, incluso si eliminas tu cuenta, para no volver a molestarte.',
    },
    stored: {
      title: 'Dónde se guarda',
      text: 'En Firebase, de Google, y en el servicio que envía nuestros correos. Tu navegador guarda tu sesión, el tema y el idioma que elegiste, la última ciudad que elegiste en Descubrir y para un grupo, el último enlace de cuenta que usaste y, si tu sesión termina mientras completas el formulario de un grupo, lo que habías escrito. Hasta que cierres la pestaña, también guarda tu última petición de un enlace. La única cookie guarda el idioma, si has elegido uno, y el idioma de tus correos se guarda con tu cuenta. No hay publicidad ni rastreo. Una foto indicada por su dirección se carga desde donde la aloje su titular, así que ese sitio ve tu dirección de red.',
    },
    yours: {
      title: 'Tus datos son tuyos',
      text: 'En tu perfil puedes descargar todos tus datos o eliminar tu cuenta. Al eliminarla se liberan tus plazas, se eliminan tus grupos y se borra lo que guardamos sobre ti. Un club conserva los grupos que creaste para él. Una imagen tuya que muestre un grupo o club que siga existiendo se mantiene, sin nombre. Un club del que eres titular pasa a quien lleve más tiempo en su organización, o se elimina si no hay nadie. Una denuncia se conserva, sin el nombre de quien la envió y con las palabras que cita. También se conserva nuestro registro de lo que ocultamos, sin tu nombre.',
    },
  },
  questions: 'Haznos una pregunta',
} as const;
