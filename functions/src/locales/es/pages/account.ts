export const account = {
  title: 'Tus datos',
  intro: 'Llévate una copia de todo lo que guardamos sobre ti, o vete para siempre.',
  download: 'Descargar mis datos',
  downloadFailed: 'No se pudieron descargar tus datos',
  fileName: 'mis-datos.json',
  delete: 'Eliminar mi cuenta',
  dialog: {
    title: '¿Eliminar tu cuenta?',
    text: 'Tus plazas pasan a quienes están esperando. Tus grupos se eliminan y se avisa a sus participantes. También se eliminan tus mensajes e imágenes. Esto no se puede deshacer.',
    clubGroups: 'Los grupos que creaste para un club se quedan en ese club.',
    clubPasses: '{club} pasa a quien lleve más tiempo en su organización y sigue funcionando.',
    clubGoes:
      '{club} no tiene a nadie más en su organización, así que se elimina con todos sus grupos. Para conservarlo, traspásalo antes.',
    clubsFailed:
      'No se pudieron cargar tus clubes. Cada club del que eres titular pasa a quien lleve más tiempo en su organización o, si no hay nadie, se elimina con sus grupos.',
    confirm: 'Sí, eliminarla',
  },
  signInAgain: {
    password: 'Tu contraseña',
    wrongPassword: 'Esa no es tu contraseña.',
    withGoogle: 'Google te pedirá que inicies sesión otra vez.',
    noPassword: '¿No tienes contraseña o la olvidaste? Un enlace también demuestra que eres tú.',
    linkSent:
      'Usa el enlace que enviamos a {email}. Durante los cuatro minutos siguientes no se pide contraseña.',
  },
  deleted: 'Tu cuenta se ha eliminado.',
} as const;
