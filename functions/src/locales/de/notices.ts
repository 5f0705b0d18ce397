export const noticeText = {
  title: {
    booked: 'Du hast gebucht: {name}',
    waitlisted: 'Du stehst auf der Warteliste: {name}',
    promoted: 'Ein Platz ist frei geworden und gehört dir: {name}',
    cancelled: 'Du hast storniert: {name}',
    'left-waitlist': 'Du hast die Warteliste verlassen: {name}',
    'too-large': 'Für dich und deine Gäste reicht der Platz nicht mehr: {name}',
    changed: 'Geändert: {name}',
    deleted: 'Gelöscht: {name}',
    hidden: 'Von der Website genommen: {name}',
    restored: 'Wieder auf der Website: {name}',
    'called-off': 'Abgesagt: {name}',
    confirmed: 'Findet statt: {name}',
    reminder: 'Bald ist es so weit: {name}',
    announcement: 'Die Orga von {name} schreibt',
    question: 'Noch dabei? {name}',
    released: 'Dein Platz ging an jemanden auf der Warteliste: {name}',
    removed: 'Du wurdest aus {name} entfernt',
    requested: 'Du hast einen Platz angefragt: {name}',
    withdrew: 'Du hast deine Anfrage zurückgezogen: {name}',
    admitted: 'Du bist dabei: {name}',
    'admitted-to-line': 'Zugelassen und auf der Warteliste: {name}',
    'back-in-draw': 'Du bist wieder in der Verlosung: {name}',
    declined: 'Deine Anfrage wurde abgelehnt: {name}',
    lapsed: 'Deine Anfrage blieb unbeantwortet: {name}',
    'turned-away': 'Diesmal kein Platz: {name}',
    won: 'Du hast bei der Verlosung einen Platz bekommen: {name}',
    lost: 'Diesmal kein Platz bei der Verlosung: {name}',
    admission: 'Zu deiner Anfrage: {name}',
    requests: 'Offene Anfragen: {name}',
    'another-date': 'Ein Zusatztermin für dich: {name}',
  },

  when: 'Wann: {when}',
  where: 'Wo: {location}',
  price: 'Preis: {price}',
  online: 'Online',
  wasPlanned: 'Das Treffen war für {when} geplant.',
  isCalledOff: 'Das Treffen ist abgesagt. Es war für {when} geplant.',
  standing: {
    booked:
      '{guests, plural, =0 {Du hast einen Platz.} one {Du hast {places} Plätze: für dich und einen Gast.} other {Du hast {places} Plätze: für dich und # Gäste.}}',
    waitlisted:
      'Du stehst{guests, plural, =0 {} one { mit einem Gast} other { mit # Gästen}} auf der Warteliste und hast noch keinen Platz.',
    requested:
      'Du hast {guests, plural, =0 {einen Platz angefragt, hast ihn} other {{places} Plätze angefragt, hast sie}} aber noch nicht.',
  },
  awaitsOrganiser: '{standing} Wir sagen dir Bescheid, wenn die Orga geantwortet hat.',
  awaitsDraw: '{standing} Die Verlosung ist am {when}. Wir teilen dir das Ergebnis mit.',
  word: 'Die Orga schreibt: {message}',
  admittedToLine:
    'Die Orga hat deine Anfrage angenommen, aber gerade sind nicht genug Plätze frei.',
  declined: 'Die Orga hat dir für {when} keinen Platz gegeben.',
  lapsed:
    'Die Gruppe hat begonnen, bevor deine Anfrage beantwortet wurde. Du hast daher keinen Platz.',
  turnedAway: 'Für dich war kein Platz mehr, und auch die Warteliste ist voll.',
  withdrew: 'Deine Anfrage für einen Platz gilt nicht mehr.',
  drawn: {
    why: 'Du warst in der Verlosung Nummer {rank, number} von {entrants, number}. Wer am häufigsten in Folge leer ausging, kommt zuerst dran, bei Gleichstand entscheidet das Los. {missed, plural, =0 {Du warst zuvor nicht leer ausgegangen.} one {Du warst beim letzten Mal leer ausgegangen.} other {Du warst die letzten # Male leer ausgegangen.}}',
    byLot:
      'Du warst in der Verlosung Nummer {rank, number} von {entrants, number}. Das Los hat entschieden.',
    tooFewLeft:
      'Als du an der Reihe warst, {left, plural, one {war nur noch # Platz} other {waren nur noch # Plätze}} frei, zu wenig für dich und deine Gäste.',
    nextTime: {
      waitlisted:
        'Falls kein Platz mehr für dich frei wird, stehst du dafür bei deiner nächsten Verlosung weiter vorn.',
      'turned-away':
        'Weil du leer ausgegangen bist, stehst du bei deiner nächsten Verlosung weiter vorn.',
    },
  },
  requests:
    '{count, plural, one {Eine Anfrage wartet} other {# Anfragen warten}} auf Antwort. Was bis zum Beginn unbeantwortet bleibt, verfällt.',
  requestsAndMinimum:
    'Über die Mindestzahl wird am {when} entschieden. Es zählt nur, wen du bis dahin zugelassen hast.',
  anotherDate:
    'Bei {name} am {when} war nicht für alle Platz. Deshalb lädt die Orga alle, die leer ausgingen, zu einem Zusatztermin ein. Solange du nicht buchst, ist kein Platz für dich reserviert.',

  waitlisted: '{standing} Wir sagen dir Bescheid, wenn einer für dich frei wird.',
  promoted: '{standing} Wenn du nicht kommen kannst, storniere bitte.',
  leftWaitlist: 'Du stehst nicht mehr auf der Warteliste.',
  cancelled: 'Du hast keinen Platz mehr.',
  tooLarge:
    'Die Gruppe hat jetzt insgesamt {max, plural, one {{max} Platz} other {{max} Plätze}}. Das reicht nicht für {party, plural, =0 {dich und deine Gäste} other {dich und deine Gäste (# Personen)}}.',
  bringFewer:
    'Du stehst weiter auf der Warteliste. Um deine Position zu behalten, öffne die Gruppe und bring {guests, plural, =0 {keine Gäste} one {höchstens # Gast} other {höchstens # Gäste}} mit.',
  askForFewer:
    'Deine Anfrage gilt weiter. Um eine Chance zu haben, öffne die Gruppe und bring {guests, plural, =0 {keine Gäste} one {höchstens # Gast} other {höchstens # Gäste}} mit.',
  changed: {
    time: 'Neue Zeit: {now}. Vorher: {before}.',
    place: 'Neuer Ort: {now}. Vorher: {before}.',
    length: 'Neue Dauer: {now} (vorher: {before}).',
    link: 'Der Meeting-Link hat sich geändert. Der neue steht auf der Gruppenseite.',
    note: 'Der Ankunftshinweis hat sich geändert. Er steht auf der Gruppenseite.',
    answerLapsed:
      'Deine Antwort auf „Noch dabei?“ galt für die alte Zeit. Du musst also erneut antworten, wenn du gefragt wirst.',
  },
  deleted: 'Dieses Treffen findet nicht statt.',
  hidden:
    'Das Team dieser Website hat die Gruppe ausgeblendet. Rechne also nicht damit, dass sie stattfindet. Wird sie vor dem Beginn wiederhergestellt, erfährst du, wie es um deine Teilnahme steht.',
  restored: 'Das Team dieser Website hatte die Gruppe ausgeblendet und hat sie wiederhergestellt.',
  reason: 'Grund: {reason}',
  confirmed: 'Es haben genug Leute gebucht.',
  confirmedByRequests: 'Es haben genug Leute einen Platz angefragt.',
  askedAgain: 'Der Beginn wurde seit deiner Antwort verschoben. Du musst also erneut antworten.',
  answerBy:
    'Bitte antworte bis {when}. Danach kann dein Platz an jemanden auf der Warteliste gehen.',
  released:
    'Auf „Noch dabei?“ kam keine rechtzeitige Antwort. Wenn du noch kommen möchtest, setz dich auf der Gruppenseite auf die Warteliste.',
  removed: 'Die Orga hat dich von der Liste für {when} genommen.',

  others: {
    changed: 'Diese Termine ändern sich ebenfalls:',
    same: 'Dasselbe gilt für:',
    length: 'Dauer {length}',
    link: 'mit neuem Meeting-Link',
    note: 'mit neuem Ankunftshinweis',
    draw: 'Verlosung am {when}',
    booked: '{facts} (du hast gebucht)',
    waitlisted: '{facts} (du stehst auf der Warteliste)',
    requested: '{facts} (du hast einen Platz angefragt)',
  },
  conversation: {
    messages: '{count, plural, one {Eine Nachricht} other {# Nachrichten}} in {name}',
    replies: '{count, plural, one {Eine Antwort} other {# Antworten}} für dich in {name}',
    date: 'In der Unterhaltung zum Termin am {date}.',
  },
  andLater: {
    changed: 'Auch die späteren Treffen der Serie wurden geändert.',
    'called-off': 'Auch die späteren Treffen der Serie sind abgesagt.',
    deleted: 'Auch die späteren Treffen der Serie wurden gelöscht.',
  },
} as const;
