export const contact = {
  page: 'Contacto',
  intro: '¿Una pregunta, una idea o algo que salió mal? Escríbenos.',
  name: 'Tu nombre',
  email: 'Tu correo',
  message: 'Mensaje',
  submit: 'Enviar mensaje',
  sent: '¡Mensaje enviado!',
  failed: 'No se pudo enviar el mensaje. Inténtalo de nuevo.',
} as const;
