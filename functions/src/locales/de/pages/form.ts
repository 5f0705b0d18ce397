export const form = {
  show: 'Anzeigen: {label}',
  hide: 'Verbergen: {label}',
  openList: 'Öffnen',
  closeList: 'Schließen',
  photoHint: 'Nimm einen unserer Avatare oder füge die Adresse eines Fotos ein.',
  photoHeldHint: 'Sobald dein Bild hochgeladen ist, ersetzt es diese Adresse.',
  anotherAvatar: 'Anderen Avatar wählen',
} as const;
