import { expect } from 'vitest';
import { ENGLISH } from '../../src/domain/language/choose-language';
import { createLanguage } from '../../src/domain/language/language';
import { en } from '../../src/locales/en/index';
import { startSite, test } from '../support/site';

const marked = JSON.parse(JSON.stringify(en), (_, text) =>
  typeof text === 'string' ? `«${text}»` : text,
);
const MARKED = createLanguage('de-DE', marked);

test('one server answers each request in the language that it asks for', async ({
  owner,
  ann,
  onTestFinished,
}) => {
  const site = await startSite([ENGLISH, MARKED]);
  onTestFinished(() => site.stop());
  const id = await site.create(owner, { maxMembers: 1 });
  await site.book(ann, id);

  async function answers(accepted: string) {
    const options = { as: owner, headers: { 'Accept-Language': accepted } };
    const invalid = await site.call('PATCH', `/groups/${id}`, {
      ...options,
      body: { maxMembers: 0 },
    });
    const refused = await site.call('POST', `/groups/${id}/holds`, {
      ...options,
      body: { name: 'Jo' },
    });
    const csv = await site.call('GET', `/groups/${id}/attendees.csv`, options);
    return [
      invalid.body.fields.maxMembers,
      refused.body.error,
      refused.body.code,
      csv.text.split('"')[1],
    ];
  }
  expect(await answers('fr, de-AT;q=0.8, en;q=0.5')).toEqual([
    '««Max members» must be a whole number from 1 to 10.000.»',
    '«This group is full.»',
    'group-full',
    '«Name»',
  ]);
  expect(await answers('fr')).toEqual([
    'Max members must be a whole number from 1 to 10,000.',
    'This group is full.',
    'group-full',
    'Name',
  ]);
});

test('every line of a mail comes from the catalog, and its dates follow the locale', async ({
  owner,
  ann,
  onTestFinished,
}) => {
  const site = await startSite([MARKED]);
  onTestFinished(() => site.stop());
  await site.book(ann, await site.create(owner, { startDate: '2027-03-20', time: '19:30' }));
  await site.sweep();

  const [{ mail }] = site.smtp.mailsTo(ann);
  const unmarked = mail.text.split('\n').filter((line) => line !== '' && !line.startsWith('«'));
  expect(unmarked).toEqual(['-- ', 'Pastime']);
  expect(mail.text).toContain('Sa., 20. März 2027 at 19:30');
  expect(mail.html).toContain('<html lang="de">');
});
