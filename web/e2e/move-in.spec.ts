import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { hold } from './support/faults';
import { linkIn, mailTo } from './support/inbox';
import { changeAccount, createMember, newEmail } from './support/members';
import { section } from './support/organiser';
import { button, field, fill, link, main, ticket } from './support/screen';
import { expect, PHONE, refusedWith, test } from './support/test';

const YEAR = new Date().getFullYear() + 2;

const PARIS = '2988507';

const CALENDAR = `BEGIN:VCALENDAR
BEGIN:VEVENT
UID:night
SUMMARY:Café night
DESCRIPTION:<p>Bring a <b>board</b>.</p>
DTSTART;TZID=W. Europe Standard Time:${YEAR}0105T190000
RRULE:FREQ=WEEKLY;COUNT=3
END:VEVENT
BEGIN:VEVENT
UID:party
SUMMARY:Party
DTSTART:${YEAR}0201T180000Z
END:VEVENT
BEGIN:VEVENT
UID:broken
SUMMARY:Broken
END:VEVENT
END:VCALENDAR`;

const drop = (page: Page, step: string, buffer: Buffer) =>
  page
    .getByRole('group', { name: step })
    .locator('input[type=file]')
    .setInputFiles({ name: 'export', mimeType: '', buffer });

test('a club moves in, from its name to an invited member’s first booking', async ({
  open,
  expectedErrors,
}) => {
  const [word, email, silent] = [uniqueWord(), newEmail(), newEmail()];
  const maya = await createMember('Maya Lind');
  const owner = await open('/dashboard/clubs', { as: maya, viewport: PHONE });
  await button(owner, 'Start a Club').click();
  await field(owner, 'Club name').fill(`Chess ${word}`);
  await button(owner, 'Start Club').click();

  await test.step('its dates come from a calendar file', async () => {
    expectedErrors.push(refusedWith(400));
    await drop(owner, 'Dates', Buffer.from(CALENDAR, 'latin1'));
    await expect(main(owner)).toContainText('Save As with the encoding UTF-8');
    await drop(owner, 'Dates', Buffer.from(CALENDAR));
    const [night, party, broken] = [0, 1, 2].map((at) =>
      field(owner, 'Dates in the file').getByRole('listitem').nth(at),
    );
    await expect(night).toContainText(/Weekly on.*Bring a board\..*7:00 PM – 9:00 PM \(Berlin/);
    await expect(broken).toContainText('It has no start.');
    await owner.getByRole('combobox', { name: 'Time Zone' }).fill('Tokyo');
    await owner.keyboard.press('Enter');
    await expect(party).toContainText(`Feb 2, ${YEAR}, 3:00 AM`);
    await party.getByRole('checkbox').uncheck();
    await field(owner, 'Hobby Category').selectOption('Board Games');
    await fill(owner, { 'Places at each date': '12', 'Location or meeting link': 'The library' });
    await expectAccessible(owner, [PHONE]);
    await button(owner, 'Import 3 Dates').click();
    await expect(main(owner)).toContainText('The last import added 3 dates');
  });

  await test.step('its members come from a spreadsheet', async () => {
    await button(owner, 'Next: People').click();
    await expect(button(owner, 'Resend verification mail')).toBeVisible();
    await changeAccount(maya, { emailVerified: true });
    await owner.evaluate(() => window.dispatchEvent(new Event('focus')));
    await field(owner, 'Addresses').fill('replaced@example.org');
    const list = `Our members\r\n\r\nSurname;First name;E-mail\r\nBell;Ada;${email}\r\nOrr;Jo;none\r\n;;${silent}`;
    await drop(owner, 'People', Buffer.from(list));
    await expect(owner.getByRole('list', { name: 'People found' })).toContainText('Ada Bell');
    await expect(owner.getByRole('list', { name: '1 left out' })).toContainText('Line 5');
    await expect(owner.getByRole('img', { name: `Poster for Chess ${word}` })).toBeVisible();
    await expectAccessible(owner, [PHONE]);
    await button(owner, 'Send 2 Invitations').click();
    await expect(main(owner)).toContainText('2 invitations are on their way');
  });

  await test.step('the invited member joins with one press, and books', async () => {
    const mail = await mailTo({ email }, `Maya Lind invites you to Chess ${word}`);
    const ada = await open(linkIn(mail, '/finish/'), { viewport: PHONE });
    await button(ada, 'Accept Invitation').click();
    await expect(button(ada, 'You are a member')).toBeVisible();
    await link(section(ada, 'Coming up'), 'Café night').first().click();
    await button(ada, 'Book Now').first().click();
    await expect(ticket(ada)).toContainText(/You have a place.*Jan 5.*The library/);

    const unanswered = await mailTo({ email: silent }, 'Maya Lind invites you');
    await button(owner, 'Withdraw Open Invitations').click();
    await button(owner, 'Withdraw All').click();
    await expect(owner.getByText('Open invitations withdrawn')).toBeVisible();
    await ada.goto(linkIn(unanswered, '/finish/'));
    await expect(main(ada)).toContainText('It was answered or withdrawn');
  });

  await test.step('its own website shows the dates, and can frame nothing else', async () => {
    await button(owner, 'Next: Website').click();
    const snippet = await owner.getByRole('textbox', { name: 'Snippet' }).inputValue();
    // Each showing of the preview gets past the cache.
    const preview = owner.getByTitle('Preview of the list');
    const first = await preview.getAttribute('src');
    await owner.goBack();
    await expect(preview).toHaveCount(0);
    await button(owner, 'Next: Website').click();
    await expect(preview).not.toHaveAttribute('src', String(first));
    await expect(preview).toHaveCSS('opacity', '1');
    await expect(preview.contentFrame().getByRole('listitem')).toHaveCount(3);
    await link(owner, 'Finish').click();
    await expect(main(owner)).toContainText('2 members');

    const html = `<link rel="icon" href="data:,">${snippet}<iframe src="${SITE}/c/chess-${word}"></iframe>`;
    await using website = createServer((_, reply) => {
      reply.writeHead(200, { 'Content-Type': 'text/html', Connection: 'close' }).end(html);
    }).listen(0, '127.0.0.1');
    await once(website, 'listening');
    expectedErrors.push(/frame-ancestors/);
    const visitor = await open(`http://127.0.0.1:${(website.address() as AddressInfo).port}`);
    const [embed, other] = [0, 1].map((at) => visitor.locator('iframe').nth(at).contentFrame());
    await expect(embed.getByRole('listitem')).toHaveText([
      /Café night.*11 places left/,
      /12 places left/,
      /12 places left/,
    ]);
    await expect(other.getByText(word)).toHaveCount(0);
    // The embed takes its theme from its address.
    for (const theme of ['light', 'dark']) {
      await visitor.goto(`${SITE}/embed/c/chess-${word}?theme=${theme}`);
      await expect(visitor.locator('html')).toHaveCSS('color-scheme', theme);
      await expectAccessible(visitor, [PHONE]);
    }
    await visitor.context().close();
  });
});

test('times without a zone take that of the club’s city, however late it loads', async ({
  open,
}) => {
  const [maya, club] = [await createMember(), { name: 'Go', cityId: PARIS }];
  const { insertedId } = await call<{ insertedId: string }>(
    'POST',
    `${SITE}/api/clubs`,
    maya.idToken,
    club,
  );
  const page = await open('/robots.txt', { as: maya });
  const release = await hold(page, '**/api/cities/*');
  await page.goto(`/dashboard/clubs/${insertedId}/start`);
  await drop(page, 'Dates', Buffer.from(CALENDAR));
  release();
  await expect(page.getByRole('combobox', { name: 'Time Zone' })).toHaveValue(/Paris/);
});
