export const cityForm = {
  label: 'Stadt',
  loading: 'Wird geladen\u00a0…',
  notLoaded:
    'Der Name der Stadt konnte nicht geladen werden. Sie bleibt gespeichert, solange du keine andere wählst.',
  groupHint: {
    public: 'Optional. Mit einer Stadt finden Leute in der Nähe die Gruppe unter „Entdecken“.',
    unlisted: 'Optional. Sie wird beim Ort angezeigt.',
  },
  andLater: 'Sie wird für diesen und alle späteren Termine gespeichert.',
  clubHint:
    'Optional. Sie steht auf der Clubseite und ist bei neuen Gruppen des Clubs vorausgefüllt.',
  zone: {
    follows: 'Für den Beginn gilt {zone}.',
    differs: 'In {city} gilt {zone}, für diese Gruppe aber {current}.',
    moves:
      'Beim Umstellen bleiben Datum und Uhrzeit wie eingegeben. Verschiebt sich dadurch der Beginn, werden alle informiert, die gebucht haben.',
    use: '{zone} verwenden',
  },
  save: 'Speichern',
} as const;
