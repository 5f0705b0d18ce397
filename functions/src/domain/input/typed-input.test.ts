import { expect, test } from 'vitest';
import { groupInput } from '../groups/group-input';
import { ENGLISH } from '../language/choose-language';
import { verbatim } from '../language/phrase';
import { parseTemplate } from '../series/stored-template';
import { readIssue } from './issue-message';
import { paragraphs, required, singleLine } from './typed-input';

const title = required(singleLine, verbatim('Title'), 120);

test.for(['\u200b\u200b', '\u200d \u2060', '\u3164', '\u2800', '\u00ad', '\u202e', '\u0301\ufe0f'])(
  'a text of only %j is missing',
  (typed) => {
    const [issue] = title.safeParse(typed).error.issues;
    expect(ENGLISH.say(readIssue(issue.message))).toBe('Title is required.');
  },
);

test('overrides and isolates are dropped', () => {
  expect(title.parse('\u202e Chess\u202c \u2067club\u2069')).toBe('Chess club');
  expect(paragraphs(verbatim('Note'), 99).parse('One\n\u202dTwo')).toBe('One\nTwo');
});

test.for(['👩\u200d👩\u200d👧', 'کتاب\u200cخوانی', 'שחמט\u200f!', '❤\ufe0f', 'Cafe\u0301'])(
  '%s stays as it was typed',
  (typed) => {
    expect(title.parse(typed)).toBe(typed);
  },
);

test('a template that was stored with invisible texts still opens', () => {
  const details = groupInput.parse({
    groupName: 'Chess',
    category: 'Board Games',
    description: 'Bring a board.',
    meetingType: 'location',
    location: 'The library',
    maxMembers: 10,
    startDate: '2999-06-02',
    time: '10:30',
  });
  expect(parseTemplate(details)).toEqual(details);
  expect(
    parseTemplate({ ...details, groupName: '\u200b', description: '\u202e', location: '\u3164' }),
  ).toEqual({ ...details, groupName: 'Untitled', description: '…', location: '…' });
});

test('a meeting type that is not understood asks for neither a location nor a link', () => {
  const { issues } = groupInput.safeParse({ meetingType: 'onlin' }).error;
  const venue = ['meetingType', 'location', 'meetLink'];
  expect(issues.flatMap(({ path }) => path).filter((name) => venue.includes(name))).toEqual([
    'meetingType',
  ]);
});
