export const description = {
  marks: { bold: 'Fett', list: 'Liste', link: 'Link' },
  samples: { bold: 'fetter Text', list: 'Eintrag', link: 'Linktext' },
  hint: 'Markiere Wörter und formatiere sie mit den Buttons. Webadressen werden zu Links.',
  preview: 'Vorschau',
  previewOf: 'Vorschau der Beschreibung',
  empty: 'Noch gibt es keine Vorschau.',
} as const;
