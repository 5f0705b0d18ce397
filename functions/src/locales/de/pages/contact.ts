export const contact = {
  page: 'Kontakt',
  intro: 'Du hast eine Frage oder eine Idee, oder etwas ist schiefgelaufen? Schreib uns.',
  name: 'Dein Name',
  email: 'Deine E-Mail-Adresse',
  message: 'Nachricht',
  submit: 'Nachricht senden',
  sent: 'Deine Nachricht wurde gesendet!',
  failed: 'Die Nachricht konnte nicht gesendet werden. Bitte versuch es noch einmal.',
} as const;
