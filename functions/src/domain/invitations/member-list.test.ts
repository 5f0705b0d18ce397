import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../language/choose-language';
import { guessName } from './guess-name';
import { readMemberList } from './member-list';

function read(...lines: string[]) {
  const { people, skipped } = readMemberList(lines.join('\n'));
  return {
    people: people.map(({ name, email }) => `${name} <${email}>`.trim()),
    skipped: skipped.map(({ line, reason }) => `${line}: ${ENGLISH.say(reason)}`),
  };
}

const ANN = 'Ann Lee <ann@example.org>';
const JORG = 'Jörg Weiß <jorg@example.org>';

const LISTS = {
  'a mail program’s line': ['To: Ann Lee <ann@example.org>, "Jörg Weiß" <jorg@example.org>,'],
  'a line with only spaces between': ['Ann Lee <ann@example.org> Jörg Weiß <jorg@example.org>'],
  links: ['Ann Lee [mailto:ann@example.org]', 'Jörg Weiß <mailto:jorg@example.org?subject=Hi>'],
  'typed lines': ['1. Ann Lee - ann@example.org.', '• jorg@example.org (Jörg Weiß)'],
  'rows without a header': ['Ann,Lee,ann@example.org,0123', 'jorg@example.org\tJörg Weiß\tpaid'],
  'names and addresses in turn': ['Ann Lee, ann@example.org, Jörg Weiß, jorg@example.org'],
  'Excel’s, with a title and empty rows': [
    'sep=;',
    'Members, spring 2027;;',
    ';;',
    'Surname;E-Mail;First Name',
    'Lee;ann@example.org;Ann',
    ';;',
    'Weiß;jorg@example.org;Jörg',
  ],
  'one in which Name is the last name': [
    'Name;Vorname;E-Mail-Adresse',
    'Lee;Ann;ann@example.org',
    'Weiß;Jörg;jorg@example.org',
  ],
  'Luma’s': [
    'api_id,name,first_name,last_name,email,phone_number,created_at',
    'gst-1,Ann Lee,Ann,Lee,ann@example.org,,2027-01-01T10:00:00Z',
    'gst-2,,Jörg,Weiß,jorg@example.org,+4912345,2027-01-02T10:00:00Z',
  ],
  'Meetup’s, with a question that asks for the address': [
    'Name\tUser ID\tTitle\tWhat is your e-mail?\tURL of Member Profile',
    'Ann Lee\tuser 1\t\tann@example.org\thttps://example.org/members/1',
    'Jörg Weiß\tuser 2\tHost\tjorg@example.org\thttps://example.org/@jorg',
  ],
  'Google Contacts’, with a cell of several lines': [
    'First Name,Middle Name,Last Name,Notes,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Value',
    'Ann,,Lee,"Plays ""Go"",',
    '',
    'and chess",* Home,ann@example.org,',
    'Jörg,,Weiß,,,,jorg@example.org',
  ],
  'Outlook’s': [
    '"First Name","Last Name","E-mail Address","E-mail Type","E-mail Display Name"',
    '"Ann","Lee","ann@example.org","SMTP","Ann Lee (ann@example.org)"',
    '"Jörg","Weiß","jorg@example.org","SMTP","jorg@example.org"',
  ],
  'one column': ['Email', ANN, JORG],
  'a table with a line added': ['Name,Email', 'Ann Lee,ann@example.org', JORG],
  'two tables': [
    'Name,Email',
    'Ann Lee,ann@example.org',
    'Email;Name',
    'jorg@example.org;Jörg Weiß',
  ],
};

const SAVINGS: Record<string, (text: string) => string> = {
  'as it is': String,
  'with CRLF': (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with a BOM': (text) => `\ufeff${text}`,
  'with addresses in capitals': (text) => text.replace(/\w+@\S+?\.org/g, (it) => it.toUpperCase()),
  'with spaces': (text) => text.replace(/(?<!sep=)[,;](?=\S)/g, ' $& ').replace(/^|$/gm, ' '),
  'with accents apart': (text) => text.normalize('NFD'),
};

describe.each(Object.entries(LISTS))('%s', (_, lines) => {
  test.each(Object.entries(SAVINGS))('%s', (_, save) => {
    expect(read(save(lines.join('\n')))).toEqual({ people: [ANN, JORG], skipped: [] });
  });
});

test('keeps "Last, First" together, and takes no address for a name', () => {
  const line = String.raw`"Lee, Ann" <ann@example.org>; Ray, Bob <bob@example.org>; 'cai@example.org' <cai@example.org>; "Di \"D\" Fox" <di@example.org>; o'neil@example.org`;
  const people = [
    'Lee, Ann <ann@example.org>',
    'Ray, Bob <bob@example.org>',
    '<cai@example.org>',
    'Di "D" Fox <di@example.org>',
    "<o'neil@example.org>",
  ];
  expect(read(line)).toEqual({ people, skipped: [] });
  expect(read(line.replaceAll(';', ','))).toEqual({ people, skipped: [] });
});

test('says which rows give nobody, and why', () => {
  expect(
    read(
      'Name,Email,Email 2,Emergency email',
      ',ann@example.org,,',
      '',
      'Ann Lee,ANN@Example.org,,',
      'Bob Ray,,,',
      'Cai,cai@example,,',
      'Di,di fox@example.org,,',
      'Eva,éva@example.org,,',
      'Fay,fay@example.org ::: fay2@example.org,ann@example.org,',
      'Gus,,,mum@example.org',
      'Hal,hal.example.org,,',
    ),
  ).toEqual({
    people: [ANN, 'Fay <fay@example.org>'],
    skipped: [
      '4: ann@example.org is on line 2 already, and is invited once.',
      '5: “Bob Ray” has no e-mail address.',
      expect.stringContaining('6: “cai@example” is not an e-mail address'),
      expect.stringContaining('7: “di fox@example.org” is not an e-mail address'),
      expect.stringContaining('8: “éva@example.org” has an accent'),
      expect.stringContaining('9: fay2@example.org is a further address'),
      expect.stringContaining('10: mum@example.org is not in the e-mail column'),
      expect.stringContaining('11: “hal.example.org” is not an e-mail address'),
    ],
  });
});

test('says which parts of a pasted line give nobody', () => {
  expect(
    read('Bob Ray', `${ANN}; Cai; Di <di>; eva@example.org`, 'fay@example.org, gus.example.org'),
  ).toEqual({
    people: [ANN, '<eva@example.org>', '<fay@example.org>'],
    skipped: [
      '1: “Bob Ray” has no e-mail address.',
      '2: “Cai” has no e-mail address.',
      expect.stringContaining('2: “di” is not an e-mail address'),
      '3: “gus.example.org” has no e-mail address.',
    ],
  });
});

test.each([
  ['Email\nann lee@x.org\nbob. ray@x.org', ['ann lee@x.org', 'bob. ray@x.org']],
  ['Ann Lee, ann lee@x.org', ['ann lee@x.org']],
  ['Ann Lee ann lee@x.org', ['ann lee@x.org']],
  ['jo jones@x.org', ['jo jones@x.org']],
  ['Name;Email\nAnn;ann:lee@x.org', ['ann:lee@x.org']],
  ['Member: Bob Ray\nName,Email', ['Bob Ray']],
  ['Ann Lee@x.org', ['Ann lee@x.org']],
  ['ann,lee@x.org', ['ann,lee@x.org']],
  ['Name;Email\nAnn;ann,lee@x.org', ['ann,lee@x.org']],
  ['Name,Email\nAnn,ann,lee@x.org', ['ann,lee@x.org']],
  ['Name;Email\nAnn;ann lee@x.org, al@x.org', ['ann lee@x.org', 'al@x.org']],
  ['Bob Ray, bob.x.org\nBob Ray\nName,Email', ['bob.x.org', 'Bob Ray']],
  ['Name,Phone\nBob Ray,0123\nName,Email', ['Bob Ray']],
  ['Chess club members (questions: secretary@x.org)\nEmail,Phone', ['secretary@x.org is in']],
])('invites nobody for %j, and says why', (text, told) => {
  const skipped = told.map((words) => expect.stringContaining(words) as string);
  expect(read(text)).toEqual({ people: [], skipped });
});

test.each([
  ['Ann Lee a@x.org', 'Ann Lee'],
  ['ann lee ann@x.org', 'ann lee'],
  ['Ann Lee Jr. a@x.org', 'Ann Lee Jr.'],
  ['Name,Email\nCy,mailto:cy@x.org', 'Cy'],
  ['Cy cy@x.org', 'Cy'],
  ['Ann,Lee,paid,a@x.org', 'Ann Lee'],
  ['Ann Lee,a@x.org,member\nName,Email', 'Ann Lee'],
  ['Name;Vorname;Email\nJohnson;John;j@x.org', 'John Johnson'],
  ['Nom;Prénom;Courriel\nMartinez;Martin;m@x.org', 'Martin Martinez'],
  ['Name;Vorname;Email\nJohn Johnson;John;j@x.org', 'John Johnson'],
  ['Member,First name,Last name,Email\nYes,Ann,Lee,a@x.org', 'Ann Lee'],
  ['Member,Email\nAnn Lee,a@x.org', 'Ann Lee'],
  ['Familienname;Vorname;Email\nLee;Ann;a@x.org', 'Ann Lee'],
  ['Cy\tcy@x.org\tyes', 'Cy'],
  ['Cy\tcy@x.org\tLondon', 'Cy'],
  ['Mary Ann\tSmith\tm@x.org', 'Mary Ann Smith'],
  ['An: Ann Lee <a@x.org>', 'Ann Lee'],
  ['Till: Ann Lee <a@x.org>', 'Ann Lee'],
  ['Cy Day <\ncy@x.org>, Di Fox\n<di@x.org>', 'Cy Day|Di Fox'],
])('in %j the name is %s', (text, names) => {
  const { people, skipped } = readMemberList(text);
  expect([people.map(({ name }) => name).join('|'), skipped]).toEqual([names, []]);
});

test('a mistyped entry does not take the next one with it', () => {
  expect(read(`Di <di>, ${ANN}`)).toEqual({
    people: [ANN],
    skipped: [expect.stringContaining('1: “di” is not an e-mail address')],
  });
});

test('a quote that is never closed swallows no rows', () => {
  const { people } = read('Name,Email', '"Bob,bob@example.org', 'Ann Lee,ann@example.org');
  expect(people).toEqual([expect.stringContaining('Bob <bob@example.org>'), ANN]);
});

test('no address vanishes, whatever stands around it', () => {
  const marks = [',', ';', '\t', '\n', '"', '<', '>', ' ', '(', ')', 'Ann ', '\nName,Email\n'];
  const gap = fc.array(fc.constantFrom(...marks), { maxLength: 4 }).map((some) => some.join(''));
  fc.assert(
    fc.property(fc.array(gap, { maxLength: 6 }), (gaps) => {
      const text = gaps.map((before, at) => `${before} p${at}@example.org `).join('');
      const { people, skipped } = read(text);
      const told = [...people, ...skipped].join();
      for (const at of gaps.keys()) expect(told).toContain(`p${at}@example.org`);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test('refuses a list past its limits', () => {
  const addresses = (length: number) => Array.from({ length }, (_, at) => `p${at}@example.org`);
  expect(read(...addresses(2_000)).people).toHaveLength(2_000);
  expect(() => read(addresses(2_001).join())).toThrow('tooLong');
  expect(() => read('Ann\n'.repeat(5_001))).toThrow('tooLong');
  expect(() => read(ANN + '<a>'.repeat(7_000))).toThrow('tooLong');
});

test('guesses a name from an address', () => {
  const emails = ['ann.lee84+go@example.org', 'bob@example.org', '1984@example.org'];
  expect(emails.map(guessName)).toEqual(['Ann Lee', 'Bob', '1984']);
});
