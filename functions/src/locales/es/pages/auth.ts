export const auth = {
  email: 'Correo',
  password: 'Contraseña',
  or: 'o',
  accessDenied: 'Inicia sesión para continuar.',
  leadsBack: 'Después volverás adonde estabas.',

  signIn: {
    page: 'Iniciar sesión',
    pageWhenSignedIn: 'Sesión iniciada',
    intro: 'Tus grupos y reservas te esperan.',
    submit: 'Iniciar sesión',
    google: 'Entrar con Google',
    forgot: 'Olvidé mi contraseña',
    noAccount: '¿Es tu primera vez?',
    signUp: 'Crea una cuenta',
    done: 'Sesión iniciada',
    failed: 'No se pudo iniciar sesión',
  },

  link: {
    ask: 'Enviarme un enlace',
    sent: 'Revisa tu correo',
    sentTo:
      'Hay un enlace en camino a {email}. Sirve para iniciar sesión en cualquier dispositivo y dura una hora. Si pediste no recibir estos correos, usa «Olvidé mi contraseña».',
    again: 'Reenviar',
    sentAgain: 'Reenviado',
    correct: 'Corregir la dirección',
    failed: 'No se pudo enviar el enlace',
  },

  signUp: {
    page: 'Crear cuenta',
    intro: 'Con una sola cuenta puedes reservar plaza o crear tu propio grupo.',
    name: 'Nombre',
    nameHint: 'Tu nombre y apellido.',
    nameTooShort:
      '{least, plural, one {El nombre es obligatorio.} other {El nombre debe tener al menos # caracteres}}',
    photo: 'URL de la foto',
    submit: 'Crear cuenta',
    google: 'Crear cuenta con Google',
    haveAccount: '¿Ya tienes cuenta?',
    signIn: 'Inicia sesión',
    done: '¡Cuenta creada!',
    failed: 'No se pudo crear la cuenta',
  },

  newPassword: {
    confirm: 'Confirmación de contraseña',
    confirmMissing: 'Repite la contraseña.',
    mismatch: 'Las contraseñas no coinciden.',
    tooWeak: 'La contraseña debe cumplir todos los requisitos.',
    checklist: 'Requisitos de la contraseña',
    met: 'Se cumple',
    unmet: 'No se cumple',
    rules: {
      length: 'De {least, number} a {most, number} caracteres',
      lower: 'Una minúscula',
      upper: 'Una mayúscula',
      digit: 'Un número',
      special: 'Un carácter especial',
    },
  },

  popupBlocked: {
    text: 'Tu navegador bloqueó la ventana de Google. Pulsa el botón otra vez: suele funcionar al segundo intento. Con un correo funciona en todas partes.',
    link: 'Crear cuenta con correo',
    onSignUp:
      'Tu navegador bloqueó la ventana de Google. Pulsa el botón otra vez o crea tu cuenta con el formulario de arriba.',
  },

  welcomeBack: {
    title: 'Hola de nuevo',
    text: 'Has iniciado sesión como {who}. Para cambiar de cuenta, cierra antes la sesión.',
    dashboard: 'Ir al panel',
    signOut: 'Cerrar sesión',
  },

  forgotPassword: {
    page: 'Olvidé mi contraseña',
    intro: 'Escribe tu correo y te enviaremos un enlace para elegir una contraseña nueva.',
    submit: 'Enviar enlace',
    sent: 'Si {email} tiene cuenta, hay un enlace en camino para restablecer su contraseña.',
    back: 'Volver a Iniciar sesión',
  },

  resetPassword: {
    page: 'Elige una contraseña nueva',
    intro: 'Para {email}.',
    password: 'Contraseña nueva',
    submit: 'Guardar contraseña',
    done: 'Contraseña cambiada. Inicia sesión con la nueva.',
    askAgain: 'Pedir otro enlace',
  },

  verification: {
    needed: 'Tu correo aún no está verificado. Abre el enlace del mensaje que te enviamos.',
    resend: 'Reenviar verificación',
    sent: 'Correo de verificación enviado',
    failed: 'No se pudo enviar el correo de verificación',
    page: 'Verifica tu correo',
    done: 'Tu correo está verificado',
    profile: 'Ir a tu perfil',
  },

  signInDetails: 'Inicio de sesión',

  changeEmail: {
    title: 'Cambiar correo',
    text: 'Enviamos un enlace a la nueva dirección. La actual se mantiene hasta que lo abras.',
    email: 'Correo nuevo',
    same: 'Esa ya es tu dirección.',
    taken: 'Otra cuenta usa esta dirección.',
    submit: 'Enviar enlace',
    sent: 'Abre el enlace que enviamos a {email} y pasará a ser tu dirección. Si otra cuenta ya la usa, no llegará ningún enlace.',
  },

  changePassword: {
    intro: 'Entras con tu correo y tu contraseña. También te escribimos a esa dirección.',
    title: 'Cambiar contraseña',
    text: 'Se cerrará tu sesión en los demás dispositivos.',
    done: 'Contraseña cambiada',
  },

  setPassword: {
    intro: 'Inicias sesión con tu correo. También te escribimos a esa dirección.',
    title: 'Añadir o cambiar contraseña',
    text: 'Se cerrará tu sesión en los demás dispositivos.',
    done: 'Contraseña guardada',
  },

  addPassword: {
    intro: 'Inicias sesión con Google. Con una contraseña, también podrás entrar con tu correo.',
    title: 'Añadir contraseña',
    text: 'Podrás seguir entrando con Google.',
    done: 'Contraseña añadida',
  },

  newEmail: {
    page: 'Tu nuevo correo',
    done: 'Tu correo ha cambiado',
    next: 'La nueva dirección está verificada. Se ha cerrado tu sesión en todas partes, así que vuelve a iniciarla.',
    action: 'Volver a iniciar sesión',
  },

  recoverEmail: {
    page: 'Recupera tu correo',
    question: '¿Volver a tu dirección anterior?',
    text: 'Se cambió el correo de tu cuenta. Si fuiste tú, no tienes que hacer nada.',
    confirm: 'Recuperar mi dirección',
    done: 'Has recuperado tu dirección anterior',
    next: 'Si la cambió otra persona, puede que conozca tu contraseña. Elige una nueva ahora.',
    action: 'Elegir otra contraseña',
  },

  localLink: {
    text: 'Esta instalación local no envía los correos de la cuenta.',
    PASSWORD_RESET: 'Abrir el enlace para restablecerla',
    VERIFY_EMAIL: 'Abrir el enlace de verificación',
    VERIFY_AND_CHANGE_EMAIL: 'Abrir el enlace de la nueva dirección',
  },
} as const;
