export const mailLinks = {
  book: {
    title: 'Bestätige deine Buchung auf {site}',
    requestTitle: 'Bestätige deine Anfrage auf {site}',
    asked:
      'Diese Adresse wurde für eine Gruppe der Kategorie „{category}“ angegeben. Termin: {when}.',
    held: '{places, plural, one {Ein Platz ist} other {# Plätze sind}} bis {time} Uhr ({zone}) für dich reserviert. Danach kommt es darauf an, was noch frei ist.',
    undecided:
      'Für dich ist kein Platz reserviert. Bestätige also bald: Es kommt darauf an, was dann noch frei ist.',
    waitlist:
      'Gerade sind nicht genug Plätze frei. Wenn du bestätigst, kommst du auf die Warteliste.',
    draw: 'Die Plätze werden am {when} verlost. Bestätige vorher, um an der Verlosung teilzunehmen.',
    approval:
      'Wenn du bestätigst, fragst du bei der Orga einen Platz an. Wir teilen dir die Antwort mit.',
    link: 'Der Link meldet dich an, funktioniert einmal und gilt bis zu einem Tag. Behalte ihn also für dich. Falls du schon gebucht hast, bleibt diese Buchung, wie sie ist.',
    action: 'Öffnen und bestätigen',
  },
  join: {
    title: 'Bestätige deinen Clubbeitritt auf {site}',
    link: 'Diese Adresse wurde angegeben, um einem Club beizutreten. Welchem, zeigt dir der Link. Er meldet dich an, funktioniert einmal und gilt bis zu einem Tag. Behalte ihn also für dich.',
    action: 'Club ansehen und bestätigen',
  },
  'sign-in': {
    title: 'Dein Anmeldelink für {site}',
    link: 'Der Link funktioniert einmal und gilt bis zu einer Stunde. Behalte ihn also für dich. Gibt es zu dieser Adresse noch kein Konto, legt er eines an.',
    action: 'Anmelden',
  },
  notYou:
    'Wenn du diese E-Mail nicht angefordert hast, ignoriere sie. Wir löschen die Anfrage innerhalb eines Tages.',
  stop: 'Diese E-Mails für {days} Tage stoppen',
} as const;
