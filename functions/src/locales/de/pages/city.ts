export const city = {
  loading: 'Städte werden gesucht\u00a0…',
  clear: 'Stadt löschen',
  credit: 'Städte von GeoNames, CC\u00a0BY\u00a04.0',
  problems: {
    none: 'Keine Stadt mit diesem Namen. Versuch es mit der nächsten größeren Stadt.',
    failed:
      'Die Städte konnten nicht geladen werden. Prüfe deine Verbindung und drück die Eingabetaste, um es noch einmal zu versuchen.',
    unchosen: 'Wähle eine Stadt aus der Liste oder leere dieses Feld.',
  },
} as const;
