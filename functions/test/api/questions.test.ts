import { describe, expect } from 'vitest';
import { answerForm } from '../../src/features/pages/answer-form';
import { signInWithLink } from '../support/accounts';
import { gate, lastMail } from '../support/admission';
import { groupFields } from '../support/client';
import { deleteAccountOf, startClub } from '../support/clubs';
import { dump } from '../support/dump';
import { visitor } from '../support/mail-links';
import { startPages } from '../support/pages';
import { each, weekly } from '../support/series';
import { test, type Site } from '../support/site';

const DIET = { id: 'diet', label: 'Any allergies?', kind: 'text', options: [], required: false };
const LEVEL = {
  id: 'level',
  label: 'Your level?',
  kind: 'choice',
  options: ['New', 'Old hand'],
  required: true,
};
const ASKING = { questions: [DIET, LEVEL], startDate: '2027-03-09', timeZone: 'UTC', maxGuests: 1 };
const ANSWERS = { diet: 'Walnuts', level: 'New' };

const everything = async ({ db }: Site) => JSON.stringify(await dump(db));
const csvRows = async (night: ReturnType<typeof gate>) =>
  (await night.call('GET', '/attendees.csv')).text
    .trim()
    .split('\r\n')
    .map((row) => row.split(',').slice(6).join());

test.for([
  [{}, { 'answers.level': 'Please answer "Your level?".' }],
  [{ level: ' \u200b ' }, { 'answers.level': 'Please answer "Your level?".' }],
  [
    { level: 'Expert' },
    { 'answers.level': 'The answer to "Your level?" must be one of: New, Old hand.' },
  ],
  [
    { level: 'New', diet: 'x'.repeat(501) },
    { 'answers.diet': 'An answer can be at most 500 characters.' },
  ],
  [{ level: 'New', diet: 4 }, { 'answers.diet': 'An answer must be text.' }],
  [{ level: 'New', gone: 'Yes' }, { answers: expect.stringContaining('does not ask') }],
  [['New'], { answers: expect.stringContaining('must be an object') }],
])(
  'the answers %j are refused with the cause, signed in or by mail',
  async ([answers, fields], { site, owner, ann }) => {
    const id = await site.create(owner, ASKING);
    const replies = [
      await site.book(ann, id, { answers }),
      await visitor(site).ask(id, { answers }),
    ];
    expect(replies.map(({ body }) => body.fields)).toEqual([fields, fields]);
    expect((await site.group(id)).bookedCount).toBe(0);
  },
);

test('questions that will not do are refused at their field', async ({ site, owner }) => {
  const faults = async (questions: unknown) =>
    (await site.call('POST', '/groups', { as: owner, body: groupFields({ questions }) })).body
      .fields;
  const six = Array.from({ length: 6 }, (_, n) => ({ id: `q${n}`, label: `Q${n}` }));
  expect(await faults(six)).toEqual({ questions: 'A group can ask up to 5 questions.' });
  expect(await faults(six.slice(1))).toBeUndefined();
  expect(await faults([DIET, { ...LEVEL, id: 'diet' }])).toEqual({
    'questions.1.id': 'Two questions have the same id.',
  });
  expect(await faults([DIET, { ...LEVEL, label: 'any allergies? ' }])).toEqual({
    'questions.1.label': 'This question is there twice.',
  });
  expect(await faults([{ ...LEVEL, options: [' '] }])).toEqual({
    'questions.0.options': 'Give from 1 to 10 choices.',
  });
  expect(await faults([{ ...LEVEL, options: ['A', 'a'] }])).toEqual({
    'questions.0.options': '"a" is there twice.',
  });
  expect(Object.keys(await faults([{ id: '__proto__', label: '' }]))).toEqual([
    'questions.0.id',
    'questions.0.label',
  ]);
  expect(Object.keys(await faults('Any allergies?'))).toEqual(['questions']);
});

test('only the member and the organisers see the answers, in the list and the CSV', async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const club = await startClub(site, owner);
  await club.add(cai, 'door');
  const id = await club.create(ASKING);
  expect((await site.group(id, ann)).canBook).toBe(true);
  await site.book(ann, id, { answers: { diet: '=Walnuts()', level: ' old HAND ' } });
  await site.book(bob, id, { answers: { level: 'New' } });
  await site.sweep();

  expect((await site.group(id, ann)).answers).toEqual({ diet: '=Walnuts()', level: 'Old hand' });
  expect((await gate(site, owner, id).call('GET', '/attendees')).body[0].answers).toEqual([
    { questionId: 'diet', label: 'Any allergies?', text: '=Walnuts()' },
    { questionId: 'level', label: 'Your level?', text: 'Old hand' },
  ]);
  expect(await csvRows(gate(site, owner, id))).toEqual([
    '"Any allergies?","Your level?"',
    '"\t=Walnuts()","Old hand"',
    '"","New"',
  ]);
  expect((await gate(site, owner, id).call('GET', '/attendees?answers=omit')).text).not.toContain(
    'Walnuts',
  );
  const door = await gate(site, cai, id).call('GET', '/attendees');
  expect([door.body.length, door.text.includes('Walnuts')]).toEqual([2, false]);
  const holding = Object.entries(await dump(site.db)).filter(([, data]) =>
    JSON.stringify(data).includes('Walnuts'),
  );
  expect(holding.map(([path]) => path)).toEqual([`groups/${id}/answers/${ann.uid}`]);
});

test('a member changes theirs until the end, and a refusal changes nothing', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, ASKING);
  await site.book(ann, id, { answers: ANSWERS });
  const change = async (body: object) =>
    (await site.call('PATCH', `/bookings/${id}_${ann.uid}`, { as: ann, body })).body;
  expect((await change({ answers: ANSWERS })).modifiedCount).toBe(0);
  expect((await change({ answers: { level: '' } })).code).toBe('invalid-input');
  expect((await change({ answers: { diet: 'None' }, guests: 2 })).code).toBe('invalid-input');
  expect((await site.group(id, ann)).answers).toEqual(ANSWERS);
  expect((await change({ answers: { diet: null } })).modifiedCount).toBe(1);
  expect((await site.group(id, ann)).answers).toEqual({ level: 'New' });
  site.setClock('2027-03-09T12:30:00Z');
  expect((await change({ answers: ANSWERS })).code).toBe('group-over');
});

test('editing a question never puts an old answer under a new meaning', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, ASKING);
  const night = gate(site, owner, id);
  await site.book(ann, id, { answers: ANSWERS });
  await night.edit({
    questions: [
      { ...LEVEL, options: ['Middling', 'Old hand'] },
      { ...DIET, label: 'What will you bring?' },
    ],
  });
  expect((await site.group(id, ann)).answers).toEqual({});
  await site.call('PATCH', `/bookings/${id}_${ann.uid}`, {
    as: ann,
    body: { answers: { diet: 'Cake' } },
  });
  expect((await night.call('GET', '/attendees')).body[0].answers).toEqual([
    { questionId: null, label: 'Any allergies?', text: 'Walnuts' },
    { questionId: null, label: 'Your level?', text: 'New' },
    { questionId: 'diet', label: 'What will you bring?', text: 'Cake' },
  ]);
  expect(await csvRows(night)).toEqual([
    '"Your level?","What will you bring?","Any allergies? (no longer asked)"',
    '"New","Cake","Walnuts"',
  ]);
  await night.edit({ questions: [] });
  expect((await csvRows(night))[1]).toBe('"Walnuts","New","Cake"');
  await night.edit({ questions: [DIET] });
  expect((await site.group(id, ann)).answers).toEqual({ diet: 'Walnuts' });
});

test('they are in the export, and go with the account or the group', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, ASKING);
  await site.book(ann, id, { answers: ANSWERS });
  await site.book(bob, id, { answers: { ...ANSWERS, diet: 'Celery' } });
  await site.cancel(ann, id);
  expect((await site.call('GET', '/me/export', { as: ann })).body.answers).toMatchObject([
    { groupId: id, answers: [{ text: 'Walnuts' }, { text: 'New' }] },
  ]);
  await deleteAccountOf(site, ann);
  expect((await everything(site)).match(/Walnuts|Celery/g)).toEqual(['Celery']);
  await gate(site, owner, id).call('DELETE', '');
  await site.sweep();
  expect(await everything(site)).not.toContain('Celery');
});

describe('by mail', () => {
  test('a form without scripts takes answers, which are in no mail and go with an unused link', async ({
    site,
    owner,
  }) => {
    const id = await site.create(owner, ASKING);
    const origin = await startPages(site.db, answerForm(site));
    const jo = visitor(site);
    const body = new URLSearchParams({
      name: 'Jo',
      email: jo.email,
      'answers.diet': 'Walnuts',
      'answers.level': 'New',
    });
    expect((await fetch(`${origin}/all-group/${id}`, { method: 'POST', body })).status).toBe(200);
    expect((await jo.open()).person.answers).toEqual(ANSWERS);
    expect(site.smtp.received[0].raw).not.toMatch(/Walnuts|allergies/);
    await site.sweep('2027-03-02T12:00:00Z');
    expect(await everything(site)).not.toContain('Walnuts');
  });

  test('the link books with them, and asks again what has been reworded since', async ({
    site,
    owner,
  }) => {
    const id = await site.create(owner, ASKING);
    const [jo, late] = [visitor(site), visitor(site)];
    for (const one of [jo, late]) await one.ask(id, { answers: ANSWERS });
    expect((await site.group(id, (await jo.finish()).as)).answers).toEqual(ANSWERS);

    await gate(site, owner, id).edit({ questions: [DIET, { ...LEVEL, label: 'Your bicycle?' }] });
    expect((await late.open()).person.answers).toEqual({ diet: 'Walnuts' });
    const path = await late.path();
    const as = await signInWithLink((await site.call('POST', `${path}/sign-in`)).body);
    expect((await site.call('POST', path, { as })).body.fields).toEqual({
      'answers.level': 'Please answer "Your bicycle?".',
    });
    const answers = { ...ANSWERS, level: 'Old hand' };
    expect((await site.call('POST', path, { as, body: { answers } })).body.outcome).toBe('booked');
    expect((await site.group(id, as)).answers).toEqual(answers);
  });
});

test('a fee has a price for all, a link for those with a place, and a tick that outlasts rebooking', async ({
  site,
  owner,
  ann,
  bob,
}) => {
  const id = await site.create(owner, {
    price: '£5',
    paymentLink: 'pay.example.org/club',
    maxMembers: 1,
  });
  const night = gate(site, owner, id);
  await site.book(ann, id);
  await site.db.doc(`groups/${id}/bookings/${ann.uid}`).update({ paidAt: site.now() });
  await site.cancel(ann, id);
  await site.book(ann, id);
  await site.book(bob, id, { waitlist: true });
  const seen = await Promise.all([undefined, bob, ann, owner].map((as) => site.group(id, as)));
  const link = 'https://pay.example.org/club';
  expect(seen.map(({ paymentLink }) => paymentLink)).toEqual([undefined, undefined, link, link]);
  expect((await site.call('GET', '/groups')).body[0].price).toBe('£5');
  expect(JSON.stringify((await site.db.doc(`groups/${id}`).get()).data())).not.toContain(
    'pay.example',
  );
  expect((await night.call('GET', '/attendees')).body).toMatchObject([
    { paid: true },
    { paid: false },
  ]);
  expect(await csvRows(night)).toEqual(['"Paid"', '"Yes"', '""']);
  await site.sweep();
  expect(lastMail(site, ann).text).toContain('Price: £5');
  expect(lastMail(site, ann).text).not.toContain('pay.example');
  expect((await night.edit({ paymentLink: 'javascript:pay()' })).status).toBe(400);
});

test('a series hands all of this on to its later and further meetings', async ({ site, owner }) => {
  const ids = await weekly(site, owner, { timeZone: 'UTC' });
  const body = {
    questions: [LEVEL],
    price: '£5',
    paymentLink: 'https://pay.example.org/',
    admission: 'turns',
    opensHoursBefore: 100,
  };
  await gate(site, owner, ids[1]).call('PATCH', '?scope=later', body);
  const { seriesId } = await site.group(ids[0]);
  const more = await site.call('POST', `/series/${seriesId}/meetings`, {
    as: owner,
    body: { count: 1 },
  });
  const [added] = more.body.insertedIds;
  expect(await site.group(added, owner)).toMatchObject(body);
  expect(await each(site, [...ids, added], 'drawAt')).toEqual([
    null,
    ...[14, 21, 28].map((day) => `2027-03-${day}T10:30:00.000Z`),
  ]);
});
