import { describe, expect, test } from 'vitest';
import { chooseLanguage, ENGLISH } from '../language/choose-language';
import { previewCalendar } from './preview-calendar';

const event = (...lines: string[]) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
const file = (...parts: string[]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR', ''].join('\r\n');
const run = (...lines: string[]) => event('UID:run', 'SUMMARY:Run', ...lines);

const read = (text: string, options = {}) =>
  previewCalendar(text, { from: '2027-03-01', hasTime: () => true, ...options }).map((row) => ({
    ...row,
    ...row.details,
    local: `${row.details.startDate} ${row.details.time} ${row.details.timeZone}`,
    utc: row.startsAt?.toISOString().slice(0, 16),
    notes: row.notes.map(ENGLISH.say),
    problem: row.problem && ENGLISH.say(row.problem),
  }));
const days = (text: string) => read(text).map(({ startDate }) => startDate?.slice(5));
const one = (...lines: string[]) => read(file(run('DTSTART:20270310T180000Z', ...lines)))[0];

const BERLIN = 'DTSTART;TZID=Europe/Berlin:20270316T190000';

/** As Google writes a weekly meeting with a week left out, one moved and one called off. */
const WEEKLY = file(
  event(
    'UID:chess',
    'SUMMARY:Schach im Café',
    'LOCATION:Marktstraße 1\\, Bonn',
    BERLIN,
    'DTEND;TZID=Europe/Berlin:20270316T213000',
    'RRULE:FREQ=WEEKLY;UNTIL=20270420T170000Z;BYDAY=TU',
    'EXDATE;TZID=Europe/Berlin:20270323T190000',
    'BEGIN:VALARM',
    'DESCRIPTION:This is a reminder',
    'END:VALARM',
  ),
  event(
    'UID:chess',
    'RECURRENCE-ID;TZID=Europe/Berlin:20270406T190000',
    'DTSTART:20270407T160000Z',
    'DTEND;TZID=Europe/Berlin:20270407T190000',
  ),
  event('UID:chess', 'RECURRENCE-ID:20270413T170000Z', 'STATUS:CANCELLED'),
);

describe('times', () => {
  test('a repeat keeps its local time when the clocks change, with its exceptions', () => {
    const rows = read(WEEKLY);
    expect(rows.map((row) => [row.local, row.utc, row.durationMinutes, row.calledOff])).toEqual([
      ['2027-03-16 19:00 Europe/Berlin', '2027-03-16T18:00', 150, false],
      ['2027-03-30 19:00 Europe/Berlin', '2027-03-30T17:00', 150, false],
      ['2027-04-07 18:00 Europe/Berlin', '2027-04-07T16:00', 60, false],
      ['2027-04-13 19:00 Europe/Berlin', '2027-04-13T17:00', 150, true],
      ['2027-04-20 19:00 Europe/Berlin', '2027-04-20T17:00', 150, false],
    ]);
    expect(rows[2]).toMatchObject({
      groupName: 'Schach im Café',
      description: 'Schach im Café',
      location: 'Marktstraße 1, Bonn',
      series: { every: 'week', rhythmDate: '2027-04-06' },
    });
  });

  test.for([
    ['W. Europe Standard Time', 'Europe/Berlin', '17:00'],
    ['"Eastern Standard Time"', 'America/New_York', '23:00'],
    ['"(UTC+09:00) Osaka, Sapporo, Tokyo"', 'Asia/Tokyo', '10:00'],
    ['(UTC-08:00) Pacific Time (US & Canada)', 'America/Los_Angeles', '02:00'],
    ['"(UTC+00:00) Dublin, Edinburgh, Lisbon, London"', 'Europe/London', '18:00'],
    ['"(UTC+01:00) Amsterdam, Berlin, Bern, Rom, Stockholm, Wien"', 'Europe/Berlin', '17:00'],
    ['/example.org/20050126_1/Europe/London', 'Europe/London', '18:00'],
    ['europe/paris', 'Europe/Paris', '17:00'],
  ])('the zone %s is %s', ([name, timeZone, utc]) => {
    const [row] = read(file(run(`DTSTART;TZID=${name}:20270706T190000`)));
    expect([row.time, row.timeZone, row.utc?.slice(11), row.zoneAssumed]).toEqual([
      '19:00',
      timeZone,
      utc,
      false,
    ]);
  });

  test('a time without a zone takes that of the calendar, or else the one asked for', () => {
    const events = [
      event('SUMMARY:Floating', 'DTSTART:20270310T190000'),
      event('SUMMARY:UTC', 'DTSTART:20270311T190000Z'),
      event('SUMMARY:Unknown', 'DTSTART;TZID=Our Time:20270312T190000'),
    ];
    const shown = (text: string) =>
      read(text, { timeZone: 'Asia/Tokyo' }).map((row) => [row.local, row.zoneAssumed]);
    expect(shown(file(...events))).toEqual([
      ['2027-03-10 19:00 Asia/Tokyo', true],
      ['2027-03-12 04:00 Asia/Tokyo', true],
      ['2027-03-12 19:00 Asia/Tokyo', true],
    ]);
    expect(shown(file('X-WR-TIMEZONE:America/Chicago', ...events))).toEqual([
      ['2027-03-10 19:00 America/Chicago', false],
      ['2027-03-11 13:00 America/Chicago', false],
      ['2027-03-12 19:00 America/Chicago', false],
    ]);
    expect(read(file(events[2]), { timeZone: 'Asia/Tokyo' })[0].notes).toEqual([
      'The time zone “Our Time” is unknown, so the time is taken to be in Asia/Tokyo.',
    ]);
  });

  test('whole days keep their dates in any zone, also one that Outlook has moved', () => {
    const text = file(
      run('DTSTART;VALUE=DATE:20270308', 'DTEND;VALUE=DATE:20270310', 'RRULE:FREQ=WEEKLY;COUNT=3'),
      run(
        'RECURRENCE-ID;TZID=W. Europe Standard Time:20270315T000000',
        'DTSTART;VALUE=DATE:20270316',
      ),
    );
    for (const timeZone of ['Pacific/Auckland', 'America/Los_Angeles'])
      expect(
        read(text, { timeZone }).map((row) => [row.local, row.allDay, row.durationMinutes]),
      ).toEqual([
        [`2027-03-08 00:00 ${timeZone}`, true, 2880],
        [`2027-03-16 00:00 ${timeZone}`, true, 1440],
        [`2027-03-22 00:00 ${timeZone}`, true, 2880],
      ]);
  });

  test('only coming dates are listed, by the day where they are or by the moment', () => {
    const text = file(run('DTSTART;TZID=Asia/Tokyo:20200101T003000', 'RRULE:FREQ=DAILY'));
    expect(read(text)[0].local).toBe('2027-03-01 00:30 Asia/Tokyo');
    const from = new Date('2027-03-01T15:31Z');
    expect(read(text, { from })[0].local).toBe('2027-03-03 00:30 Asia/Tokyo');
  });

  test('dates may be added, changed from one on, or given in several versions', () => {
    const added = run(BERLIN, 'RDATE;TZID=Europe/Berlin:20270318T190000,20270402T190000');
    expect(days(file(added))).toEqual(['03-16', '03-18', '04-02']);
    const later = run(
      'RECURRENCE-ID;RANGE=THISANDFUTURE;TZID=Europe/Berlin:20270323T190000',
      'DTSTART;TZID=Europe/Berlin:20270324T190000',
    );
    expect(days(file(run(BERLIN, 'RRULE:FREQ=WEEKLY;COUNT=3'), later))).toEqual([
      '03-16',
      '03-24',
      '03-31',
    ]);
    expect(days(file(run('SEQUENCE:2', 'DTSTART:20270320T100000Z'), run(BERLIN)))).toEqual([
      '03-20',
    ]);
  });
});

describe('series', () => {
  test.for([
    ['FREQ=WEEKLY;COUNT=4', { every: 'week' }],
    ['FREQ=WEEKLY;INTERVAL=2;COUNT=4', { every: 'fortnight' }],
    ['FREQ=MONTHLY;BYDAY=3TU;COUNT=4', { every: 'month', last: false }],
    ['FREQ=MONTHLY;BYDAY=TU;BYSETPOS=3;COUNT=4', { every: 'month', last: false }],
    ['FREQ=MONTHLY;BYMONTHDAY=16;COUNT=4', undefined],
    ['FREQ=WEEKLY;INTERVAL=3;COUNT=4', undefined],
    ['FREQ=WEEKLY;INTERVAL=4;COUNT=4', undefined],
    ['FREQ=DAILY;COUNT=4', undefined],
  ] as const)('%s is %j', ([rule, rhythm]) => {
    expect(read(file(run(BERLIN, `RRULE:${rule}`))).map(({ series }) => series)).toEqual(
      Array(4).fill(rhythm && expect.objectContaining(rhythm)),
    );
  });

  test('two weekdays are two series', () => {
    const keys = read(file(run(BERLIN, 'RRULE:FREQ=WEEKLY;BYDAY=TU,TH;COUNT=4'))).map(
      ({ series }) => series?.key,
    );
    expect([new Set(keys).size, keys.slice(2)]).toEqual([2, keys.slice(0, 2)]);
  });

  test('the last Tuesday of each month stays the last', () => {
    const rule = run('DTSTART:20270330T190000', 'RRULE:FREQ=MONTHLY;BYDAY=-1TU;COUNT=3');
    expect(read(file(rule)).map(({ startDate, series }) => [startDate, series?.last])).toEqual([
      ['2027-03-30', true],
      ['2027-04-27', true],
      ['2027-05-25', true],
    ]);
  });

  test('dates that are listed one by one are a series from three on', () => {
    const listed = (dates: string[]) =>
      read(file(...dates.map((day) => event('SUMMARY:Run', `DTSTART:202703${day}T180000`)))).map(
        ({ series }) => series?.every,
      );
    expect(listed(['02', '09'])).toEqual([undefined, undefined]);
    expect(listed(['02', '09', '11', '16'])).toEqual(['week', 'week', undefined, 'week']);
  });
});

describe('limits', () => {
  test.for([
    ['FREQ=WEEKLY', 53],
    ['FREQ=DAILY;COUNT=99999999', 200],
    ['FREQ=MINUTELY', 200],
    ['FREQ=SECONDLY', 120],
  ] as const)('%s is cut at %i dates, and says so', ([rule, count]) => {
    const rows = read(file(run(BERLIN, `RRULE:${rule}`)));
    expect(rows).toHaveLength(count);
    expect(rows.flatMap(({ notes }) => notes)).toEqual([
      expect.stringContaining('an import takes 366 days and 200 dates at most'),
    ]);
  });

  test('a rule that never comes true gives only its first date', () => {
    expect(days(file(run(BERLIN, 'RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30')))).toEqual(['03-16']);
  });

  test('when time runs out, each further repeat says so and single dates stay', () => {
    const text = file(run(BERLIN, 'RRULE:FREQ=DAILY'), event('SUMMARY:Party', BERLIN));
    expect(read(text, { hasTime: () => false }).map(({ problem }) => problem)).toEqual([
      undefined,
      expect.stringContaining('too many repeats'),
    ]);
  });

  test('daily repeats do not crowd out a later single date', () => {
    const daily = ['A', 'B', 'C'].map((name) =>
      event(`SUMMARY:${name}`, BERLIN, 'RRULE:FREQ=DAILY'),
    );
    const rows = read(file(...daily, event('SUMMARY:Party', 'DTSTART:20271224T180000Z')));
    expect(rows).toHaveLength(500);
    expect(rows.at(-1)).toMatchObject({
      groupName: 'Party',
      notes: ['An import takes 500 dates, so 101 more are not listed.'],
    });
  });

  test.for([
    ['Name,Date\nRun,2027-03-16', 'not a calendar file'],
    ['', 'not a calendar file'],
    [WEEKLY.slice(0, 300), 'cut short'],
    [file(...Array(10_001).fill(event(BERLIN))), 'more than 10,000 entries'],
  ])('a file is refused with the cause (%#)', ([text, cause]) => {
    expect(() => read(text)).toThrow(
      expect.toSatisfy(({ reason }) => ENGLISH.say(reason).includes(cause)),
    );
  });
});

describe('rows', () => {
  test.for([
    [['SUMMARY:Bad'], 'It has no start.'],
    [['SUMMARY:Bad', 'DTSTART:20270231T100000'], '“20270231T100000” is not a date'],
    [['SUMMARY:Bad', BERLIN, 'DTEND:20270301T100000Z'], 'It ends before it starts.'],
    [['SUMMARY:Bad', BERLIN, 'DURATION:P400D'], 'It lasts longer than'],
    [['SUMMARY:Bad', BERLIN, 'RRULE:FREQ=SOMETIMES'], 'cannot be read: FREQ=SOMETIMES'],
    [[BERLIN], 'Group name is required.'],
    [['SUMMARY:Run', 'UID:other', BERLIN], 'It is in the file twice.'],
  ] as const)('%j says why it cannot be used, and blocks no other', ([lines, why]) => {
    expect(read(file(run(BERLIN), event(...lines))).map(({ problem }) => problem)).toEqual([
      undefined,
      expect.stringContaining(why),
    ]);
  });

  test('only a cancelled status or title calls a date off', () => {
    const off = (line: string) => one(line).calledOff;
    expect(['STATUS:TENTATIVE', 'STATUS:CONFIRMED', 'STATUS:CANCELLED'].map(off)).toEqual([
      false,
      false,
      true,
    ]);
    expect(read(file(event('SUMMARY:Canceled: Run', BERLIN)))[0]).toMatchObject({
      groupName: 'Run',
      calledOff: true,
    });
  });

  test.for(['en', 'de', 'es'])('what a calendar of this site says in %s is understood', (code) => {
    const { t } = chooseLanguage([code]);
    const title = t('calendarFile.title.cancelled', { name: 'Run' });
    const lines = [`SUMMARY:${title}`, `LOCATION:${t('calendarFile.online')}`];
    expect(read(file(event(...lines, BERLIN)))[0]).toMatchObject({
      groupName: 'Run',
      meetingType: 'online',
      calledOff: true,
    });
  });

  test('HTML becomes text, and text that only looks like it stays', () => {
    const html =
      '<p>Tea &amp\\; <b>cake</b></p><ul><li>Boots</li></ul><a href="https://example.org/map">Map</a><script>x()</script>';
    expect(one(`DESCRIPTION:${html}`).description).toBe(
      'Tea & cake\n\n- Boots\n\nMap (https://example.org/map)',
    );
    expect(one('DESCRIPTION:Tea &amp\\; <kim@example.org>').description).toBe(
      'Tea & <kim@example.org>',
    );
    expect(one('DESCRIPTION:Pace <6 min\\nAsk <Jo>').description).toBe('Pace <6 min\nAsk <Jo>');
  });

  const ZOOM = 'https://us02web.zoom.us/j/81234567890?pwd=abc';
  const MEET = 'https://meet.google.com/abc-defg-hij';
  const INVITATION = [
    'Bring a pen.',
    'Jo is inviting you to a scheduled Zoom meeting.',
    'Join Zoom Meeting',
    ZOOM,
    'Meeting ID: 812 3456 7890',
    'Passcode: 445566',
    '---',
    'One tap mobile',
    '+15550100123,,81234567890#,,,,*445566# US',
    '• +1 555 010 0123 US (Chicago)',
    '81234567890@zoomcrc.com',
    'https://us02web.zoom.us/meetings/812/invitations?signature=x',
  ].join('\\n');

  test.for([
    [
      [`DESCRIPTION:${INVITATION}`],
      {
        meetLink: ZOOM,
        description: 'Bring a pen.',
        arrivalNote: 'Meeting ID: 812 3456 7890\nPasscode: 445566',
      },
    ],
    ...[
      ['Unirse a la reunión Zoom', 'Código de acceso: 778899'],
      ['Zoom-Meeting beitreten', 'Das Passwort lautet 778899.'],
    ].map(([join, code]) => [
      [`DESCRIPTION:Go!\\n${join}\\n${ZOOM}\\n${code}`],
      { meetLink: ZOOM, description: 'Go!', arrivalNote: code },
    ]),
    [
      [`LOCATION:${ZOOM}`, 'DESCRIPTION:Welcome! The passcode is 445566.'],
      { meetLink: ZOOM, description: 'Welcome!', arrivalNote: 'The passcode is 445566.' },
    ],
    [
      [`LOCATION:${ZOOM}`, 'DESCRIPTION:We draw pines. El PIN es 4455.'],
      { description: 'We draw pines.', arrivalNote: 'El PIN es 4455.' },
    ],
    [
      [`DESCRIPTION:We read chapter 3. Join at ${MEET}. See you!`],
      { meetLink: MEET, description: 'We read chapter 3. See you!' },
    ],
    [
      [`LOCATION:Town Hall\\, 1 High St\\; ${ZOOM}`],
      { meetingType: 'location', location: 'Town Hall, 1 High St', arrivalNote: ZOOM },
    ],
    [['LOCATION:https://maps.app.goo.gl/x'], { location: 'https://maps.app.goo.gl/x' }],
    [
      [
        'LOCATION:Microsoft Teams-Besprechung',
        'X-MICROSOFT-SKYPETEAMSMEETINGURL:https://teams.microsoft.com/l/x',
      ],
      { meetingType: 'online', meetLink: 'https://teams.microsoft.com/l/x' },
    ],
    [['LOCATION:Online event'], { meetingType: 'online', meetLink: '', notes: [] }],
    [
      [
        'LOCATION:https://luma.com/event/x',
        'DESCRIPTION:Get up-to-date information at: https://luma.com/x\\n\\nHello',
      ],
      { meetingType: 'online', description: 'Hello', notes: [] },
    ],
  ] as const)('the venue is kept, and the way in is not public (%#)', ([lines, row]) => {
    expect(one(...lines)).toMatchObject(row);
  });

  test('a private entry is marked, and a long title is shortened with a note', () => {
    expect(one('CLASS:PRIVATE').private).toBe(true);
    const [row] = read(file(event(`SUMMARY:${'Long '.repeat(60)}`, BERLIN)));
    expect([row.groupName.at(-1), row.notes, row.problem]).toEqual([
      '…',
      [expect.stringContaining('is shortened')],
      undefined,
    ]);
  });

  test.for<[string, (text: string) => string]>([
    ['LF', (text) => text.replaceAll('\r\n', '\n')],
    ['CR', (text) => text.replaceAll('\r\n', '\r')],
    ['blank lines', (text) => `\r\n${text.replaceAll('\r\n', '\r\n\r\n')}`],
    ['spaces at the ends of lines', (text) => text.replaceAll('\r\n', '  \r\n')],
    ['indented lines', (text) => text.replace(/^(?=.)/gm, '  ')],
    ['spaces after colons', (text) => text.replaceAll(':', ': ')],
    [
      'names in lower case',
      (text) => text.replace(/^[^:]+:|:V[A-Z]+$|FREQ.*|CANCELLED/gm, (part) => part.toLowerCase()),
    ],
    ['short folds', (text) => text.replace(/([^\r\n]{12})(?=[^\r\n])/g, '$1\r\n\t')],
    [
      'spaces before folds',
      (text) => text.replace(/([^\r\n]{20})(?=[^\r\n])/g, '$1\r\n ').replaceAll('\r\n', ' \r\n'),
    ],
  ])('a file saved with %s reads the same', ([, save]) => {
    expect(read(save(WEEKLY))).toEqual(read(WEEKLY));
  });
});
