import { expect, test } from 'vitest';
import { fillInSchema, toDates } from './fill-in';

const ROW = { meetingType: 'location', location: 'The hall', meetLink: '', durationMinutes: 90 };
const LINK = 'https://meet.example.org/room';
const TYPED = {
  category: 'Reading',
  maxMembers: '12',
  place: 'The park',
  meetLink: LINK,
  time: '09:00',
  endTime: '17:00',
  visibility: 'public',
};

const date = (row: object, typed = {}) =>
  toDates([{ ...ROW, ...row }], { ...TYPED, ...typed }, 'bonn')[0];

test('what is typed fills only what a row lacks', () => {
  expect(date({})).toMatchObject({ category: 'Reading', location: 'The hall', cityId: 'bonn' });
  const own = { category: 'Cooking', maxMembers: 4, cityId: null };
  expect(date(own)).toMatchObject(own);
  expect(date({ location: '' }).location).toBe('The park');
  expect(date({ location: '' }, { place: LINK })).toMatchObject({
    meetingType: 'online',
    meetLink: LINK,
  });
  for (const meetLink of ['', 'https://luma.com/event/evt-1'])
    expect(date({ meetingType: 'online', location: '', meetLink }).meetLink).toBe(LINK);
});

test('no date is shown to more people than its file or its organiser wants', () => {
  expect([
    date({}).visibility,
    date({ private: true }).visibility,
    date({ visibility: 'link' }).visibility,
    date({ visibility: 'public' }, { visibility: 'members' }).visibility,
  ]).toEqual(['public', 'members', 'link', 'members']);
});

test.for([
  [1440, '17:00', 480],
  [2880, '17:00', 1920],
  [1440, '02:00', 1020],
])('whole days of %i minutes that end at %s last %i', ([durationMinutes, endTime, minutes]) => {
  expect(date({ allDay: true, durationMinutes }, { endTime })).toMatchObject({
    time: '09:00',
    durationMinutes: minutes,
  });
});

test('only the fields that a row needs are checked', () => {
  const faults = (row: object) =>
    fillInSchema([{ ...ROW, ...row }])
      .safeParse({ ...TYPED, maxMembers: 'many', place: ' ', meetLink: 'zoom', endTime: '' })
      .error?.issues.map(({ path }) => path[0]);
  expect(faults({ maxMembers: 4 })).toBeUndefined();
  expect(faults({ location: '', allDay: true })).toEqual(['maxMembers', 'place', 'endTime']);
  expect(faults({ maxMembers: 4, meetingType: 'online' })).toEqual(['meetLink']);
});
