import { expect } from 'vitest';
import { answerForm } from '../../src/features/pages/answer-form';
import type { Account } from '../support/accounts';
import { mailedEntries, readCalendar } from '../support/calendars';
import { startClub } from '../support/clubs';
import { visitor } from '../support/mail-links';
import { startPages } from '../support/pages';
import { organiser, weekly } from '../support/series';
import { SITE_URL, test, type Site } from '../support/site';

const NAME = 'Sunday Park Sketchers';
const EVENING = { startDate: '2027-03-20', time: '19:30', timeZone: 'Europe/Berlin' };

const asking = (accepted: string) => ({ 'Accept-Language': accepted });

const choose = async (site: Site, as: Account, locale: string, unlessSet = false) =>
  (await site.call('POST', '/me/language', { as, body: { locale, unlessSet } })).body;

const lastMail = (site: Site, to: { email: string }) => site.smtp.mailsTo(to).at(-1)?.mail;

test('each request is answered in the language that it asks for, with the same codes', async ({
  site,
  owner,
  ann,
}) => {
  const id = await site.create(owner, { maxMembers: 1 });
  await site.book(ann, id);

  async function answers(headers: Record<string, string>) {
    const call = (method: string, path: string, body?: object) =>
      site.call(method, `/groups/${id}${path}`, { as: owner, headers, body });
    const invalid = await call('PATCH', '', { maxMembers: 0 });
    const { error, code } = (await call('POST', '/holds', { name: 'Jo' })).body;
    const csv = await call('GET', '/attendees.csv');
    const { category } = (await call('GET', '')).body;
    return [invalid.body.fields.maxMembers, error, csv.text.split('"')[5], code, category];
  }
  const unchanged = ['group-full', 'Drawing & Painting'];
  const german = [
    '„Plätze“ muss eine ganze Zahl von 1 bis 10.000 sein.',
    'Diese Gruppe ist voll.',
    'Gäste',
    ...unchanged,
  ];
  const english = [
    'Max members must be a whole number from 1 to 10,000.',
    'This group is full.',
    'Guests',
    ...unchanged,
  ];
  expect(await answers(asking('fr, de-DE;q=0.8, en;q=0.5'))).toEqual(german);
  expect(await answers({ ...asking('en-US'), Cookie: '__session=de' })).toEqual(german);
  expect(await answers(asking('es'))).toContain('Este grupo está completo.');
  for (const headers of [{}, asking('fr'), asking('%;;q=x'), { Cookie: '__session=xx' }])
    expect(await answers(headers)).toEqual(english);
});

test("one event is mailed in each reader's language, whatever language caused it", async ({
  site,
  owner,
  ann,
  bob,
  cai,
}) => {
  const [id, next] = await weekly(site, owner, { ...EVENING, maxMembers: 2 });
  await choose(site, ann, 'de-DE');
  await choose(site, bob, 'es-MX');
  for (const member of [cai, ann, bob]) await site.book(member, id);
  await site.book(bob, id, { waitlist: true });
  await site.book(ann, next);
  await site.sweep();

  expect(site.subjects(ann)).toEqual([`Du hast gebucht: ${NAME}`, `Du hast gebucht: ${NAME}`]);
  const [german] = site.smtp.mailsTo(ann).filter(({ mail }) => mail.text.includes('20. März'));
  expect(german.mail.text).toContain('Sa., 20. März 2027 um 19:30 Uhr (Ortszeit Berlin)');
  expect(german.mail.html).toContain('<html lang="de">');
  expect(site.subjects(bob)).toEqual([`Estás en la lista de espera: ${NAME}`]);
  expect(lastMail(site, bob).text).toMatch(
    /20 de mar de 2027, 7:30 p\. ?m\.|20 mar 2027, 7:30 p\. ?m\./,
  );
  expect(mailedEntries(site.smtp.mailsTo(bob)[0])[0].summary).toBe(`Lista de espera: ${NAME}`);
  expect(lastMail(site, cai).text).toContain('Sat, Mar 20, 2027 at 7:30 PM (Berlin time)');
  const englishLines = lastMail(site, cai).text.split('\n').filter(Boolean);
  const shared = german.mail.text.split('\n').filter((line) => englishLines.includes(line));
  expect(shared).toEqual(['-- ', 'Pastime']);

  // The language counts as it is when the mail goes.
  await organiser(site, owner).edit(id, { time: '20:00' }, '?scope=later');
  await choose(site, cai, 'de');
  await site.sweep();
  expect([ann, bob, cai].map((one) => lastMail(site, one).subject)).toEqual([
    expect.stringMatching(/^Geändert: /),
    `Hay cambios: ${NAME}`,
    `Geändert: ${NAME}`,
  ]);
});

test("a missed minimum is explained in the reader's language, on a feed and a page too", async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  const id = await club.create({ ...EVENING, minMembers: 3, decideHoursBefore: 48 });
  await choose(site, ann, 'de');
  await site.book(ann, id);
  await site.sweep('2027-03-19T12:00Z');

  const reason = 'Die Mindestzahl war 3, und bis zur Frist hatte 1 Person gebucht.';
  expect(lastMail(site, ann).text).toContain(reason);
  const page = await fetch(`${await startPages(site.db)}/all-group/${id}`, {
    headers: asking('de'),
  });
  expect(await page.text()).toContain(reason);
  expect((await site.group(id)).calledOffReason).toMatch(/^It needed 3/);

  const titles = async (path: string) =>
    readCalendar((await site.call('GET', path)).text).map(({ summary }) => summary);
  const { url } = (await site.call('GET', '/me/calendar', { as: ann })).body;
  expect(await titles(url.replace(`${SITE_URL}/api`, ''))).toEqual([`Entfällt: ${NAME}`]);
  expect(await titles(`/clubs/${club.id}/calendar.ics?lang=es`)).toEqual([`Cancelado: ${NAME}`]);
  expect(await titles(`/clubs/${club.id}/calendar.ics`)).toEqual([`Cancelled: ${NAME}`]);
});

test("a member's language is kept from a borrowed browser and from unsubscribing, and is exported", async ({
  site,
  owner,
  ann,
}) => {
  expect(await choose(site, ann, ' DE-at ', true)).toEqual({ locale: 'de-AT' });
  expect(await choose(site, ann, 'es', true)).toEqual({ locale: 'de-AT' });
  expect(await choose(site, ann, 'fr')).toMatchObject({
    code: 'invalid-input',
    error: 'locale must be a locale such as en-GB, in one of this site’s languages: en, de, es.',
  });

  await site.book(ann, await site.create(owner));
  await site.sweep();
  await site.call('POST', /\/unsubscribe\/\S+/.exec(lastMail(site, ann).text)[0]);
  const exported = (await site.call('GET', '/me/export', { as: ann })).body;
  expect(exported.mailLocale).toBe('de-AT');
  expect(Object.values(exported.mailPreferences)).not.toContain(true);
});

test('a visitor is mailed in the language that they asked in, before and after the link', async ({
  site,
  owner,
}) => {
  const id = await site.create(owner, EVENING);
  const jo = visitor(site);
  const pages = await startPages(site.db, answerForm(site));
  const post = (email: string) =>
    fetch(`${pages}/all-group/${id}`, {
      method: 'POST',
      headers: asking('de'),
      body: new URLSearchParams({ name: 'Jo', email }),
    }).then((answer) => answer.text());
  expect(await post('')).toContain('„E-Mail“ darf nicht leer sein.');
  expect(await post(jo.email)).toContain('Schau in dein Postfach');

  const [mail] = await jo.mails();
  expect(mail.subject).toBe('Bestätige deine Buchung auf Pastime');
  expect(mail.text).toContain('Kategorie „Zeichnen & Malen“');
  await jo.finish(undefined, asking('de'));
  expect((await jo.mails()).at(-1).subject).toBe(`Du hast gebucht: ${NAME}`);
});

test("an invitation is in its reader's language if that is known, and else in the inviter's", async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner);
  const stranger = visitor(site);
  await choose(site, ann, 'es');
  const body = { text: `${ann.email}, ${stranger.email}` };
  await site.call('POST', `/clubs/${club.id}/invitations`, {
    as: owner,
    body,
    headers: asking('de'),
  });
  await site.sweep();
  expect([ann, stranger].map((one) => lastMail(site, one).subject)).toEqual([
    'Olga Owner te invita a Chess Circle',
    'Olga Owner lädt dich zu Chess Circle ein',
  ]);
});

test('a search finds a category by the name that any language shows', async ({ site, owner }) => {
  const id = await site.create(owner, {
    category: 'Board Games',
    meetingType: 'online',
    meetLink: 'https://example.org/room',
  });
  await site.create(owner, { category: 'Fishing' });
  for (const q of ['board games', 'Brettspiele', 'juegos de mesa en línea']) {
    const found = await site.call('GET', `/discover?q=${q}`);
    expect(found.body, q).toMatchObject([{ _id: id }]);
  }
});

test('a first view comes in its language with only its own scripts, and can be cached', async ({
  site,
  owner,
}) => {
  const club = await startClub(site, owner);
  const id = await club.create({ ...EVENING, startDate: '2999-03-20' });
  const pages = await startPages(site.db);

  async function seen(path: string, headers: Record<string, string>) {
    const response = await fetch(pages + path, { headers });
    expect(response.headers.get('Cache-Control')).toBe('public, max-age=0, s-maxage=60');
    expect(response.headers.get('Vary')).toBe('Accept-Encoding, Accept-Language, Cookie');
    const html = await response.text();
    const scripts = new Set(html.match(/(?<=\.)\w+(?=\.js")/g));
    return [
      /<html lang="(\w+)/.exec(html)?.[1],
      [...scripts],
      /19:30|7:30 PM/.exec(html.split('<body>')[1])?.[0],
    ];
  }
  for (const path of [`/all-group/${id}`, `/c/${club.id}`]) {
    expect(await seen(path, {})).toEqual(['en', ['en'], '7:30 PM']);
    expect(await seen(path, asking('en-GB'))).toEqual(['en', ['en'], '19:30']);
    expect(await seen(path, asking('de-DE,en'))).toEqual(['de', ['de'], '19:30']);
    const switched = { ...asking('de'), Cookie: '__session=es' };
    expect(await seen(path, switched)).toEqual(['es', ['es'], '19:30']);
  }
  expect(await seen(`/embed/c/${club.id}?lang=de`, asking('es'))).toEqual(['de', [], '19:30']);
  expect(await seen(`/embed/c/${club.id}`, asking('es'))).toEqual(['es', [], '19:30']);
});
