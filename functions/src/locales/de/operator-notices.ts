export const operatorNotice = {
  hidden: {
    group: {
      title: 'Deine Gruppe wurde ausgeblendet: {name}',
      line: 'Das Team dieser Website hat sie mit all ihren Terminen ausgeblendet. Niemand kann sie öffnen, und wer einen kommenden Termin gebucht hatte, wurde informiert. Die Buchungen bleiben erhalten, falls sie wiederhergestellt wird.',
    },
    club: {
      title: 'Dein Club wurde ausgeblendet: {name}',
      line: 'Das Team dieser Website hat ihn mit all seinen Gruppen ausgeblendet. Niemand kann sie öffnen, und wer einen kommenden Termin gebucht hatte, wurde informiert. Mitglieder und Buchungen bleiben erhalten, falls er wiederhergestellt wird.',
    },
    message: {
      title: 'Deine Nachricht in {name} wurde ausgeblendet',
      line: 'Das Team dieser Website hat sie aus der Unterhaltung genommen.',
    },
    picture: {
      title: 'Ein Bild von dir wurde ausgeblendet',
      line: 'Das Team dieser Website hat ein Bild ausgeblendet, das du hochgeladen hast. Wo es verwendet wurde, erscheint es nicht mehr.',
    },
  },
  reason: 'Die Begründung: {reason}',
  appeal: 'Wenn du das für einen Fehler hältst, schreib dem Team über die Kontaktseite.',
  restored: {
    group: 'Deine Gruppe ist wieder da: {name}',
    club: 'Dein Club ist wieder da: {name}',
    message: 'Deine Nachricht in {name} ist wieder da',
    picture: 'Dein Bild ist wieder da',
    line: 'Das Team dieser Website blendet diesen Inhalt nicht mehr aus.',
  },
  accountBack: {
    title: 'Dein Konto funktioniert wieder',
    line: 'Das Team dieser Website hatte dein Konto deaktiviert und dessen Inhalte ausgeblendet. Das wurde rückgängig gemacht, und du kannst dich wieder anmelden.',
  },
  approved: {
    title: 'Du kannst jetzt veröffentlichen',
    line: 'Das Team dieser Website hat dir die Freigabe erteilt. Deine Gruppen und Clubs warten nicht mehr darauf, und das gilt auch für alle, die du künftig veröffentlichst.',
  },
  toApprove: {
    title: 'Jemand möchte veröffentlichen',
    line: 'Eine neue Gruppe oder ein neuer Club wartet auf Freigabe. Der Link funktioniert schon, in den Listen erscheint der Eintrag aber erst, wenn ein Admin ihn freigibt.',
  },
} as const;
