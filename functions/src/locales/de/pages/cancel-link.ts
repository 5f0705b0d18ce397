export const cancelLink = {
  since: {
    booked: 'Gebucht am {moment}',
    waitlisted: 'Auf der Warteliste seit {moment}',
    requested: 'Angefragt am {moment}',
  },
  waiting:
    'Du wartest {guests, plural, =0 {auf einen Platz} one {mit einem Gast} other {mit # Gästen}}.',
  asking:
    'Du hast {guests, plural, =0 {einen Platz} other {{places} Plätze}} angefragt und noch keinen bekommen.',
  keep: {
    booked: 'Buchung behalten',
    waitlisted: 'Weiter warten',
    requested: 'Anfrage behalten',
  },
  left: {
    waitlisted: 'Du wartest nicht mehr auf einen Platz.',
    requested: 'Deine Anfrage für einen Platz gilt nicht mehr.',
  },
  kept: 'Es wurde nichts storniert',
  states: {
    cancelled: {
      title: 'Deine Buchung ist storniert',
      text: 'Danke, dass du Bescheid gesagt hast.',
    },
    released: {
      title: 'Dein Platz ging an jemanden auf der Warteliste',
      text: '„Noch dabei?“ wurde nicht rechtzeitig beantwortet, also gibt es nichts zu stornieren.',
    },
    removed: {
      title: 'Du stehst nicht mehr auf der Liste',
      text: 'Die Orga hat dich von der Liste genommen, also gibt es nichts zu stornieren.',
    },
    declined: {
      title: 'Deine Anfrage wurde abgelehnt',
      text: 'Die Orga hat dir keinen Platz gegeben, also gibt es nichts zu stornieren.',
    },
    lapsed: {
      title: 'Deine Anfrage blieb unbeantwortet',
      text: 'Sie ist mit dem Beginn der Gruppe verfallen, also gibt es nichts zu stornieren.',
    },
    'turned-away': {
      title: 'Diesmal kein Platz',
      text: 'Für dich war kein Platz mehr, auch nicht auf der Warteliste. Es gibt also nichts zu stornieren.',
    },
    'called-off': { title: 'Diese Gruppe ist abgesagt', text: 'Du musst nicht stornieren.' },
    'checked-in': { title: 'Du bist eingecheckt', text: 'Zum Stornieren ist es zu spät.' },
    over: { title: 'Diese Gruppe ist vorbei', text: 'Es gibt nichts mehr zu stornieren.' },
    hidden: {
      title: 'Diese Gruppe wurde von der Website genommen',
      text: 'Das Team dieser Website hat sie ausgeblendet. Deine Buchung bleibt erhalten, und wir sagen dir Bescheid, falls die Gruppe zurückkommt.',
    },
    deleted: { title: 'Diese Gruppe wurde gelöscht', text: 'Deine Buchung ist damit entfallen.' },
  },
  findGroup: 'Andere Gruppe finden',
} as const;
