export const home = {
  page: 'Start',
  title: 'Hobbygruppen finden und buchen',
  hero: {
    label: 'Highlights',
    kind: 'Karussell',
    previous: 'Vorherige Folie',
    next: 'Nächste Folie',
    pause: 'Folien anhalten',
    play: 'Folien abspielen',
    goTo: 'Zu Folie {position}',
    start: {
      title: 'Starte etwas, das du liebst',
      text: 'Erstelle in einer Minute eine Hobbygruppe: Zeit wählen, Plätze festlegen und sehen, wer kommt.',
      action: 'Alle Gruppen ansehen',
      invitations: {
        first: 'Fototour',
        second: 'Spieleabend',
        third: 'Mal mit uns',
      },
    },
    find: {
      title: 'Finde deine Leute',
      text: 'Entdecke Hobbygruppen und Treffen in deiner Nähe, voller Leute, die lieben, was du liebst.',
      action: 'Kategorien entdecken',
      invitations: {
        first: 'Koop-Abend',
        second: 'Kochabend',
        third: 'Filmabend',
      },
    },
    makeTime: {
      title: 'Zeit für das, was du liebst',
      text: 'Bleib aktiv mit einer Gemeinschaft, die dich Woche für Woche motiviert.',
      action: 'Alle Gruppen ansehen',
      invitations: {
        first: 'Morgenlauf',
        second: 'Angelausflug',
        third: 'Buchclub',
      },
    },
  },
  featured: {
    title: 'Ausgewählte Gruppen',
    intro: 'Bald geht es los. Sichere dir einen Platz.',
    action: 'Alle Gruppen ansehen',
    empty: {
      title: 'Noch steht nichts an',
      text: 'Jede Gruppe beginnt damit, dass jemand einen Termin festlegt.',
      action: 'Gruppe erstellen',
    },
  },
  categories: {
    title: 'Ausgewählte Kategorien',
    intro: 'Fang mit dem an, was dir Spaß macht.',
    action: 'Alle Kategorien ansehen',
  },
  stories: {
    title: 'Stimmen',
    intro: 'Beispiele dafür, was eine Gruppe sein kann. Es sind keine echten Mitglieder.',
    pause: 'Geschichten anhalten',
    play: 'Geschichten abspielen',
    quoted: '„{testimonial}“',
    entries: {
      sketcher: {
        name: 'Die Zeichnerin',
        title: 'Beispiel · Zeichnen & Malen',
        testimonial:
          'Mein Skizzenbuch blieb zwei Jahre leer. Jetzt fülle ich jeden Sonntag eine Seite, in guter Gesellschaft.',
      },
      newcomer: {
        name: 'Der Neue in der Stadt',
        title: 'Beispiel · Brettspiele',
        testimonial:
          'Als ich herzog, kannte ich niemanden. Drei Spieleabende später hatte ich Leute, die ich anrufen konnte.',
      },
      runner: {
        name: 'Die langsame Läuferin',
        title: 'Beispiel · Laufen',
        testimonial:
          'Ich war sicher, dass ich alle aufhalte. Dabei wird hinten am besten geplaudert.',
      },
      nightOwl: {
        name: 'Die Nachteule',
        title: 'Beispiel · Fotografie',
        testimonial: 'Allein hätte ich nie um Mitternacht ein Stativ durch die Stadt getragen.',
      },
      host: {
        name: 'Zum ersten Mal Gastgeber',
        title: 'Beispiel · Kochen',
        testimonial:
          'Ich habe sechs Plätze an meinem Tisch angeboten, und noch vor dem Mittag waren alle weg.',
      },
      bookworm: {
        name: 'Der Bücherwurm',
        title: 'Beispiel · Lesen',
        testimonial:
          'Nur ein Termin im Kalender hat mich je dazu gebracht, einen Roman zu Ende zu lesen.',
      },
      tinkerer: {
        name: 'Die Tüftlerin',
        title: 'Beispiel · Programmieren',
        testimonial:
          'In zwei Stunden neben einem geduldigen Menschen habe ich mehr gelernt als in einem Monat mit Videos.',
      },
      earlyRiser: {
        name: 'Der Frühaufsteher',
        title: 'Beispiel · Angeln',
        testimonial:
          'Wir haben rein gar nichts gefangen, und auf dem Heimweg habe ich den nächsten Termin gebucht.',
      },
      drafter: {
        name: 'Die Hobbyautorin',
        title: 'Beispiel · Schreiben',
        testimonial:
          'Meine Seite vorzulesen hat mir mal große Angst gemacht. Heute ist es die beste Stunde meiner Woche.',
      },
      filmBuff: {
        name: 'Der Filmfan',
        title: 'Beispiel · Filme & Serien',
        testimonial: 'Endlich Leute, die nach dem Abspann auch noch bleiben und reden wollen.',
      },
    },
  },
  faq: {
    title: 'Häufige Fragen',
    intro: 'Hast du noch etwas auf dem Herzen?',
    action: 'Frag uns',
    entries: {
      leaving: {
        question: 'Kann ich eine Gruppe wieder verlassen?',
        answer:
          'Ja. Du kannst eine Gruppe jederzeit und ohne Nachteile verlassen. Storniere unter „Meine Buchungen“, und dein Platz wird für jemand anderen frei.',
      },
      regions: {
        question: 'Gibt es das Angebot auch bei mir?',
        answer:
          'Vorerst gibt es uns nur in ausgewählten Regionen. Wir planen, weltweit verfügbar zu werden.',
      },
      safety: {
        question: 'Wie sorge ich bei einem Treffen für meine Sicherheit?',
        answer:
          'Trefft euch an öffentlichen Orten, vor allem beim ersten Mal, und sag jemandem, wohin du gehst.',
      },
    },
  },
} as const;
