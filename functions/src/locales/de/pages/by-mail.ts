export const byMail = {
  title: {
    book: 'Sei dabei',
    waitlist: 'Auf einen Platz warten',
    ask: 'Platz anfragen',
    join: 'Mitglied werden',
    invited: 'Per E-Mail annehmen',
  },
  name: 'Name',
  email: 'E-Mail',
  submit: 'Bin dabei',
  toWaitlist: 'Warteliste',
  toAsk: 'Anfragen',
  hint: 'Kein Passwort nötig. Du bekommst per E-Mail einen Link zum Bestätigen, der dich auch anmeldet.',
  signInToJoin: 'Zum Beitreten anmelden',

  sent: {
    title: 'Schau in dein Postfach',
    titleAgain: 'Erneut gesendet. Schau in dein Postfach',
    to: 'Ein Link ist unterwegs an {email}.',
    held: '{places, plural, one {Dein Platz ist} other {Deine # Plätze sind}} bis {time} Uhr ({zone}) reserviert. Nutze den Link bis dahin, um {places, plural, one {ihn} other {sie}} zu behalten.',
    lapsed:
      'Die Reservierung ist um {time} Uhr ({zone}) abgelaufen. Falls du den Link noch nicht genutzt hast, entscheidet sich erst dabei, ob du einen Platz bekommst.',
    undecided:
      'Für dich ist noch kein Platz reserviert. Ob du einen bekommst, entscheidet sich, wenn du den Link nutzt.',
    waitlist:
      'Gerade sind nicht genug Plätze frei. Mit dem Link kommst du auf die Warteliste oder buchst, falls bis dahin etwas frei geworden ist.',
    draw: 'Für dich ist kein Platz reserviert. Nutze den Link vor {moment}, um an der Verlosung teilzunehmen.',
    request:
      'Für dich ist kein Platz reserviert. Mit dem Link sendest du deine Anfrage an die Orga.',
    open: 'Damit trittst du dem Club bei.',
    invited: 'Damit nimmst du die Einladung an.',
    approval: 'Damit sendest du deine Anfrage an die Orga.',
    help: 'Keine E-Mail? Schau in deinen Spam-Ordner oder korrigiere hier die Adresse und sende sie erneut.',
    again: 'Erneut senden',
    another: 'Für jemand anderen neu beginnen',
  },
} as const;
