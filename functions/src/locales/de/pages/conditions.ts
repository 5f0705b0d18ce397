export const conditions = {
  minimum: {
    missing: 'Noch {count} bis zur Mindestzahl',
    enough: 'Bisher haben genug gebucht',
    rule: 'Findet statt, wenn bis {deadline} {count, plural, one {{count} Person gebucht hat} other {{count} Personen gebucht haben}}. Sonst wird die Gruppe abgesagt, und alle werden informiert.',
    confirmed: 'Findet statt',
    confirmedText: 'Bis zur Frist hatten genug Leute gebucht.',
    onceAdmitted: 'Eine Anfrage zählt, sobald sie zugelassen ist.',
    withDraw: {
      enough: 'Bisher haben genug angefragt',
      rule: 'Findet statt, wenn bis {deadline} {count, plural, one {{count} Person einen Platz angefragt oder gebucht hat} other {{count} Personen einen Platz angefragt oder gebucht haben}}. Sonst wird die Gruppe abgesagt, und alle werden informiert.',
      confirmedText: 'Bis zur Frist hatten genug Leute angefragt oder gebucht.',
    },
  },

  opening: {
    title: 'Buchungsstart am {moment}',
    text: 'Du kannst diese Seite offen lassen und musst sie nicht neu laden.',
  },

  draw: {
    title: 'Keine Eile: Die Plätze werden verlost',
    when: 'Du kannst jederzeit bis zur Verlosung am {moment} anfragen.',
    whenOpen: 'Ab dem Buchungsstart kannst du jederzeit bis zur Verlosung am {moment} anfragen.',
    byTurns: 'Wer leer ausgeht, kommt nächstes Mal zuerst dran.',
    byLot: 'Allein das Los entscheidet, alle haben also die gleiche Chance.',
    asked:
      '{count, plural, =0 {Noch hat niemand angefragt.} other {Bisher {count, plural, one {# Anfrage} other {# Anfragen}}{guests, plural, =0 {} one { plus # Gast} other { plus # Gäste}} für {places, plural, one {# Platz} other {# Plätze}}.}}',
  },
  drawing: {
    title: 'Die Plätze werden gerade verlost',
    text: 'Das Ergebnis steht in wenigen Minuten hier. Wer jetzt anfragt, kommt nach allen dran, die in der Verlosung sind.',
  },
  drawn: {
    title: 'Die Plätze sind verlost',
    text: 'Übrige Plätze bekommt, wer zuerst bucht. Vorn auf der Warteliste steht, wer bei der Verlosung leer ausging.',
  },
  approval: {
    title: 'Die Orga vergibt die Plätze',
    text: 'Mitglieder fragen einen Platz an und bekommen eine Antwort. Eine Anfrage reserviert keinen Platz.',
    full: 'Gerade ist nichts frei. Wer zugelassen wird, kommt also auf die Warteliste.',
  },

  question: {
    rule: 'Wir fragen {days, plural, =0 {{hours, plural, one {{hours} Stunde} other {{hours} Stunden}}} other {{days} Tage}} vorher: „Noch dabei?“',
    ruleText:
      'Ein Klick sichert deinen Platz. Ist die Hälfte der Zeit bis zum Beginn ohne Antwort vorbei, kann er an jemanden auf der Warteliste gehen.',
    briefRule:
      'Wir fragen {days, plural, =0 {{hours, plural, one {{hours} Stunde} other {{hours} Stunden}}} other {{days} Tage}} vorher: „Noch dabei?“ Antworte, um deinen Platz zu behalten.',
    title: 'Noch dabei?',
    deadline: 'Antworte bis {moment}, sonst kann dein Platz an jemanden auf der Warteliste gehen.',
    yes: 'Ja, ich komme',
    thanks: 'Dein Platz ist sicher. Bis dann!',
    failed: 'Deine Antwort konnte nicht gespeichert werden',
  },
} as const;
