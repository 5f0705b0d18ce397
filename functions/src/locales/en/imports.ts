/** What the reader of a calendar file says. */
export const imports = {
  file: {
    notUtf8:
      'This file is not UTF-8 text. If it is a .zip, unpack it and choose the .ics file inside. Otherwise export the calendar again, or open the file in a text editor and use Save As with the encoding UTF-8.',
    notACalendar:
      'This is not a calendar file: it has no line BEGIN:VCALENDAR. Choose a file that ends in .ics.',
    cutShort: 'This calendar is cut short: it has no line END:VCALENDAR. Download it again.',
    tooManyEntries:
      'This calendar has more than {most, number} entries. Export a shorter period, or only the club’s own calendar.',
  },
  problem: {
    noStart: 'It has no start.',
    badDate: '“{text}” is not a date or a length that can be read.',
    endsFirst: 'It ends before it starts.',
    tooLong: 'It lasts longer than {days} days, which is the most for a group.',
    badRule: 'Its rule for repeating cannot be read: {rule}',
    hardRule: 'It repeats too often to be worked out.',
    noTime: 'The file has too many repeats to work them all out. Export this one by itself.',
    twice: 'It is in the file twice.',
  },
  note: {
    shortened: '{field} is shortened to {limit, number} characters.',
    linkMoved:
      'How to join online is shown only to those with a place, and not in the description.',
    otherTime: 'The club has it on {when}, and an import does not move it.',
    similar: 'The club has a date like it on {when}. Tick it only if it is another.',
    unreadLine: 'A line that cannot be read is left out: {line}',
    unknownZone: 'The time zone “{name}” is unknown, so the time is taken to be in {timeZone}.',
    cut: 'It repeats further, but an import takes {days} days and {most} dates at most. A series can add more by itself: see Keep going under Manage.',
    full: 'An import takes {most} dates, so {left, plural, one {# more is} other {# more are}} not listed.',
  },
  noRepeat: 'An imported date has no repeat. Give the dates of a series the same series.key.',
  notDates: 'dates must be a list of 1 to {most} dates.',
} as const;
