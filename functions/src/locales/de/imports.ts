export const imports = {
  file: {
    notUtf8:
      'Diese Datei ist kein UTF-8-Text. Wenn es eine .zip-Datei ist, entpacke sie und wähle die .ics-Datei darin. Andernfalls exportiere den Kalender noch einmal, oder öffne die Datei in einem Texteditor und wähle „Speichern unter“ mit der Codierung UTF-8.',
    notACalendar:
      'Das ist keine Kalenderdatei: Die Zeile BEGIN:VCALENDAR fehlt. Wähle eine Datei mit der Endung .ics.',
    cutShort:
      'Dieser Kalender ist unvollständig: Die Zeile END:VCALENDAR fehlt. Lade ihn noch einmal herunter.',
    tooManyEntries:
      'Dieser Kalender hat mehr als {most, number} Einträge. Exportiere einen kürzeren Zeitraum oder nur den Kalender des Clubs.',
  },
  problem: {
    noStart: 'Der Beginn fehlt.',
    badDate: '„{text}“ lässt sich nicht als Datum oder Dauer lesen.',
    endsFirst: 'Das Ende liegt vor dem Beginn.',
    tooLong: 'Der Termin dauert länger als {days} Tage. Mehr geht bei einer Gruppe nicht.',
    badRule: 'Die Wiederholungsregel lässt sich nicht lesen: {rule}',
    hardRule: 'Der Termin wiederholt sich zu oft, um ihn zu berechnen.',
    noTime:
      'Die Datei hat zu viele Wiederholungen, um alle zu berechnen. Exportiere diesen Termin einzeln.',
    twice: 'Der Termin steht zweimal in der Datei.',
  },
  note: {
    shortened: '„{field}“ wird auf {limit, number} Zeichen gekürzt.',
    linkMoved:
      'Die Angaben zur Online-Teilnahme sieht nur, wer einen Platz hat. Sie stehen nicht in der Beschreibung.',
    otherTime: 'Im Club steht dieser Termin am {when}, und ein Import verschiebt ihn nicht.',
    similar:
      'Der Club hat am {when} einen ähnlichen Termin. Wähle diesen nur aus, wenn es ein anderer ist.',
    unreadLine: 'Eine unlesbare Zeile wird ausgelassen: {line}',
    unknownZone: 'Die Zeitzone „{name}“ ist unbekannt, daher wird {timeZone} angenommen.',
    cut: 'Der Termin wiederholt sich noch öfter, aber ein Import umfasst höchstens {days} Tage und {most} Termine. Eine Serie kann selbst weitere anlegen: siehe „Fortlaufend“ unter „Verwalten“.',
    full: 'Ein Import umfasst {most} Termine, daher {left, plural, one {ist # weiterer} other {sind # weitere}} nicht aufgeführt.',
  },
  noRepeat:
    'Ein importierter Termin hat kein repeat. Gib den Terminen einer Serie denselben series.key.',
  notDates: 'dates muss eine Liste mit 1 bis {most} Terminen sein.',
} as const;
