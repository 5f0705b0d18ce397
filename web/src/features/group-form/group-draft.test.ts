import { expect, it } from 'vitest';
import { newGroup } from '@domain/decide/new-group';
import { NO_ACCESS, type Group } from '@domain/groups/group';
import { groupInput } from '@domain/groups/group-input';
import { readIssue } from '@domain/input/issue-message';
import { ENGLISH } from '@domain/language/choose-language';
import { draftSchema } from './draft-schema';
import {
  audienceChanges,
  blankDraft,
  changesTo,
  draftOf,
  LAST_OF_MONTH,
  requestOf,
  type GroupDraft,
} from './group-draft';
import { overflowDraft } from './overflow-draft';
import { blankQuestion, questionDraftOf } from './question-draft';
import { requestEffects } from './request-effects';

const saved: GroupDraft = {
  ...blankDraft('Europe/Madrid'),
  groupName: 'Sunday Park Sketchers',
  category: 'Drawing & Painting',
  description: 'Bring a pencil.',
  location: 'El Retiro',
  startDate: '2027-03-20',
  time: '18:00',
  maxMembers: '8',
};

function groupOf(draft: GroupDraft) {
  const details = groupInput.parse(requestOf(draft));
  const owner = { uid: 'owner', name: 'Mina', photo: '' };
  return { ...newGroup('g', details, owner, new Date('2027-01-01')).group, bookedCount: 3 };
}

function edit(
  change: Partial<GroupDraft>,
  today = '2027-03-01',
  original = saved,
  andLater = false,
) {
  const group = groupOf(original);
  const schema = draftSchema({ original, group, andLater, now: () => new Date(today) });
  const { data, error } = schema.safeParse({ ...original, ...change });
  return data
    ? changesTo(original, data)
    : error.issues.map(({ message }) => ENGLISH.say(readIssue(message)));
}

it('sends only what was edited', () => {
  expect(edit({})).toEqual({});
  expect(edit({ description: ' Bring ink. ', maxMembers: '3' })).toEqual({
    description: 'Bring ink.',
    maxMembers: 3,
  });
});

it('ignores whichever of location and link is hidden', () => {
  expect(edit({ meetLink: 'not a link' })).toEqual({});
  expect(edit({ meetingType: 'online', meetLink: 'meet.google.com/abc' })).toEqual({
    meetingType: 'online',
    meetLink: 'https://meet.google.com/abc',
    location: '',
  });
});

it('lets a past group be edited, but not moved to another past time', () => {
  expect(edit({ groupName: 'Sketchers' }, '2027-04-01')).toEqual({ groupName: 'Sketchers' });
  expect(edit({ time: '19:00' }, '2027-04-01')).toEqual(['The start must be in the future.']);
});

it('refuses a time that the clocks skip, and a date that is missing', () => {
  expect(edit({ startDate: '2027-03-28', time: '02:30' })).toEqual([expect.stringMatching('skip')]);
  expect(edit({ startDate: '' })).toEqual(['Start date is required.']);
});

it('refuses fewer places than are booked', () => {
  expect(edit({ maxMembers: '2' })).toEqual(['Cannot set max members below booked members (3)']);
});

it('leaves guests, the minimum and the question alone unless they are edited', () => {
  const club = { ...saved, maxGuests: '2', hasMinimum: true, asksStillComing: true };
  expect(edit({ groupName: 'Club' }, '2027-03-19', club)).toEqual({ groupName: 'Club' });
  expect(edit({ hasMinimum: false, decideHoursBefore: 'x' }, '2027-03-01', club)).toEqual({
    minMembers: 0,
  });
  expect(edit({ asksStillComing: true })).toEqual({ reconfirmHoursBefore: 24 });
});

it('refuses a minimum that is blank, or whose deadline is past', () => {
  expect(edit({ hasMinimum: true, minMembers: '' })).toEqual([expect.stringMatching('how many')]);
  expect(edit({ hasMinimum: true }, '2027-03-19')).toEqual([expect.stringMatching('already past')]);
});

it('takes a new time from a past meeting for the later ones', () => {
  expect(edit({ time: '19:00' }, '2027-04-01', saved, true)).toEqual({ time: '19:00' });
  expect(edit({ startDate: '2027-02-01' }, '2027-03-01', saved, true)).toEqual([
    'The start must be in the future.',
  ]);
});

it('shows a former zone by its current name, and sends neither that nor verifiedOnly unasked', () => {
  const stored = groupOf({ ...saved, timeZone: 'Europe/Kiev', asksStillComing: true });
  const draft = draftOf(stored, NO_ACCESS);
  expect(draft).toMatchObject({ timeZone: 'Europe/Kyiv', verifiedOnly: false });
  expect(edit({ groupName: 'Club' }, '2027-04-01', draft)).toEqual({ groupName: 'Club' });
  expect(edit({ verifiedOnly: true }, '2027-03-01', draft)).toEqual({ verifiedOnly: true });
});

it('asks for the last weekday only while the first date is one', () => {
  const repeat = { every: LAST_OF_MONTH, count: '3', keepGoing: false };
  const from = (startDate: string) => requestOf({ ...saved, repeat, startDate }).repeat;
  expect(from('2027-02-26')).toMatchObject({ every: 'month', last: true });
  expect(from('2027-02-19')).toMatchObject({ every: 'month', last: false });
});

it('compares a list of objects by what it holds, whether its numbers are typed or parsed', () => {
  const details = groupInput.parse(requestOf(saved));
  const original = { ...saved, arrivalNote: [{ floor: '2' }] };
  const changes = (floor: number) => changesTo(original, { ...details, arrivalNote: [{ floor }] });
  expect([changes(2), changes(3)]).toEqual([{}, { arrivalNote: [{ floor: 3 }] }]);
});

it('sends the club and the visibility only if they were changed', () => {
  const changes = (original: GroupDraft, change: Partial<GroupDraft>) =>
    audienceChanges(original, groupInput.parse(requestOf({ ...original, ...change })));
  const inClub = { clubId: 'go-club', visibility: 'members' } as const;
  expect(changes(saved, {})).toEqual({});
  expect(changes(saved, inClub)).toEqual(inClub);
  expect(changes({ ...saved, ...inClub }, { visibility: 'link' })).toEqual({ visibility: 'link' });
});

it('shows a group that awaits approval as public', () => {
  const group = groupOf(saved);
  const shown = (awaitsApproval: boolean) =>
    draftOf({ ...group, visibility: 'link', awaitsApproval }, NO_ACCESS).visibility;
  expect([shown(true), shown(false)]).toEqual(['public', 'link']);
});

it('copies the club and the visibility', () => {
  const inClub = { clubId: 'go-club', visibility: 'members' } as const;
  expect(requestOf(draftOf({ ...groupOf(saved), ...inClub }, NO_ACCESS))).toMatchObject(inClub);
});

it('keeps the id of a question until its wording changes', () => {
  const level = questionDraftOf({
    id: 'level',
    label: 'Your level?',
    kind: 'choice',
    options: ['New', 'Old'],
    required: false,
  });
  const asks = (change: object) =>
    edit({ questions: [{ ...level, ...change }] }, '2027-03-01', { ...saved, questions: [level] });
  expect(asks({ label: ' Your level? ', options: 'New\n\nOld\n' })).toEqual({});
  expect(asks({ required: true })).toMatchObject({ questions: [{ id: 'level' }] });
  expect(asks({ kind: 'text' })).toMatchObject({ questions: [{ id: 'level', options: [] }] });
  expect(asks({ label: 'Your rank?' })).toMatchObject({ questions: [{ id: level.freshId }] });
});

it('refuses a question without words, and a choice with too few or too many options', () => {
  const asks = (change: object) =>
    edit({ questions: [{ ...blankQuestion(), label: 'Size?', kind: 'choice', ...change }] });
  expect(asks({ label: ' ', options: 'S' })).toEqual(['Question is required.']);
  for (const options of ['\n', 'a b c d e f g h i j k'.replaceAll(' ', '\n')]) {
    expect(asks({ options })).toEqual(['Give from 1 to 10 choices.']);
  }
});

it('sends the hours of a draw or an opening only while they are in use', () => {
  expect(edit({ drawHoursBefore: 'x', opensHoursBefore: 'x' })).toEqual({});
  expect(edit({ opensLater: true })).toEqual({ opensHoursBefore: 168 });
  expect(edit({ opensLater: true, opensHoursBefore: '' })).toEqual([
    expect.stringMatching('how many'),
  ]);
  expect(edit({ admission: 'turns' }, '2027-03-19')).toEqual([
    expect.stringMatching('The draw, 48 hours'),
  ]);
});

it('says what an edit does to open requests', () => {
  function said(
    admission: Group['admission'],
    change: Partial<GroupDraft>,
    stored: Partial<Group> = {},
  ) {
    const original = { ...saved, admission };
    const group = { ...groupOf(original), requestCount: 5, ...stored };
    return requestEffects(
      group,
      original,
      { ...original, ...change },
      new Date('2027-03-01'),
      ENGLISH,
    ).join(' ');
  }
  expect(said('turns', { description: 'Bring ink.' })).toBe('');
  expect(said('turns', { admission: 'approval' }, { requestCount: 0 })).toBe('');
  expect(said('turns', { admission: 'approval' })).toContain('await your answer');
  expect(said('turns', { admission: 'first-come' })).toContain('drawn as soon as you save');
  expect(said('turns', { startDate: '2027-03-25' })).toMatch(/draw moves to .*23/);
  expect(said('turns', { maxMembers: '10' })).toContain('7 free places');
  expect(said('approval', { admission: 'turns' })).toMatch(/enter the draw on .*18/);
  expect(said('approval', { admission: 'first-come' })).toContain('in the order that they asked');
  expect(said('approval', { time: '19:00' })).toContain('until the new start');
  const draw = { at: new Date('2027-02-28'), seed: 's', entrants: 5, settled: 5 };
  expect(said('turns', { time: '19:00' }, { draw, drawAt: null, requestCount: 0 })).toMatch(
    /^This date has been drawn[^.]*\. The result stands[^.]*\.$/,
  );
});

it('suggests another date that can be saved as it is, also long after the first', () => {
  const original = { ...saved, admission: 'turns', opensLater: true } as const;
  function offered(today: string, stored: Partial<Group> = {}) {
    const group = { ...groupOf(original), waitlistCount: 9, turnedAwayCount: 2, ...stored };
    const draft = overflowDraft(original, group, new Date(today));
    return draftSchema({ original: draft, group: undefined, now: () => new Date(today) }).parse(
      draft,
    );
  }
  expect(offered('2027-03-19')).toMatchObject({
    startDate: '2027-03-27',
    admission: 'first-come',
    opensHoursBefore: 0,
    visibility: 'link',
    minMembers: 6,
  });
  expect(offered('2027-05-07')).toMatchObject({ startDate: '2027-05-15' });
  expect(offered('2027-03-19', { seriesId: 's', time: '02:30' })).toMatchObject({
    startDate: '2027-03-28',
    time: '03:30',
  });
  expect(offered('2027-03-19', { waitlistCount: 40, visibility: 'members' })).toMatchObject({
    minMembers: 8,
    visibility: 'members',
  });
});

it('sends a city only when it was changed, and drops it with the location', () => {
  const inMadrid = { ...saved, cityId: '3117735' };
  for (const draft of [saved, inMadrid]) {
    expect(edit({}, undefined, draftOf(groupOf(draft), NO_ACCESS))).toEqual({});
  }
  expect(edit({ cityId: '3117735' })).toEqual({ cityId: '3117735' });
  expect(edit({ cityId: null }, undefined, inMadrid)).toEqual({ cityId: null });
  const online = { meetingType: 'online', meetLink: 'https://meet.example.org/a' } as const;
  expect(edit(online, undefined, inMadrid)).toEqual({ ...online, location: '', cityId: null });
});

it('keeps the city and the zone for another date', () => {
  const group = groupOf({ ...saved, cityId: '3117735' });
  expect(overflowDraft(draftOf(group, NO_ACCESS), group, new Date('2027-03-01'))).toMatchObject({
    cityId: '3117735',
    timeZone: 'Europe/Madrid',
    zoneFollowsCity: false,
  });
});

it('keeps a plain description plain, in an edit or a copy, until its text changes', () => {
  const old: GroupDraft = { ...saved, description: '2*3*4', descriptionFormat: 'plain' };
  const copy = draftOf(groupOf(old), NO_ACCESS);
  expect(edit({ description: '2*3*4 ' }, undefined, old)).toEqual({});
  expect(requestOf({ ...copy, time: '19:00' }, copy).descriptionFormat).toBe('plain');
  expect(requestOf({ ...copy, description: '*New*' }, copy).descriptionFormat).toBe('markdown');
});

it('neither opens a closed conversation nor closes that of a copy', () => {
  const draft = draftOf({ ...groupOf(saved), conversationClosed: true }, NO_ACCESS);
  expect(edit({ showGoing: false }, undefined, draft)).toEqual({ showGoing: false });
  expect(groupOf(draft).conversationClosed).toBe(false);
});
