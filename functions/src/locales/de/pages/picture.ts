export const picture = {
  choose: 'Bild hochladen',
  replace: 'Ändern',
  replaceInFull: 'Bild ändern',
  remove: 'Bild entfernen',
  dropHint: 'Oder zieh eines hierher oder füge es ein.',
  dropNow: 'Loslassen, um es zu verwenden.',
  held: 'Es wird hochgeladen, wenn du dich mit diesem Formular registrierst.',
  uploading: 'Das Bild wird hochgeladen',
  percent: 'Wird hochgeladen\u00a0… {fraction, number, percent}',
  finishing: 'Fast fertig\u00a0…',
  uploaded: 'Hochgeladen und bereit zum Speichern.',
  cancel: 'Upload abbrechen',
  dismiss: 'Verwerfen',
  retry: 'Erneut versuchen',
  failed: 'Das Bild wurde nicht hochgeladen.',
  notWithAccount:
    'Dein Konto ist fertig, aber dein Bild wurde nicht hochgeladen. Füge es unter „Profil“ hinzu.',
  wait: 'Das Bild wird noch hochgeladen.',
  undecided: 'Dein Bild wurde nicht hochgeladen. Versuch es erneut oder verwirf es.',

  faults: {
    notAPicture:
      'Diese Datei ist kein Bild oder ist beschädigt. Wähle ein JPEG, PNG, WebP oder GIF.',
    svg: 'SVG-Grafiken lassen sich nicht verwenden. Speichere die Datei zuerst als PNG oder JPEG.',
    heic: 'Dieser Browser kann keine HEIC-Fotos öffnen. Speichere das Foto zuerst als JPEG oder lade es von dem Handy hoch, mit dem es aufgenommen wurde.',
    tooLarge: 'Diese Datei ist zu groß. Wähle eine mit höchstens {megabytes} MB.',
    tooManyPixels: 'Dieses Bild ist zu groß. Wähle eines mit höchstens {megapixels} Megapixeln.',
    notCropped: 'Dieser Browser konnte das Bild nicht zuschneiden. Wähle ein kleineres.',
  },

  crop: {
    title: 'Bild zuschneiden',
    area: 'Bildausschnitt',
    hint: 'Zieh das Bild oder verschiebe es mit den Pfeiltasten.',
    coverHint: 'Was innerhalb der gestrichelten Linie liegt, ist immer zu sehen.',
    zoom: 'Zoom',
    confirm: 'Bild verwenden',
  },

  covers: {
    choose: 'Oder wähle eines von uns',
    name: 'Titelbild {category} {variant}',
    all: 'Alle Titelbilder',
    done: 'Fertig',
  },
} as const;
