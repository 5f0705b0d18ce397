import type { Locator, Page } from '@playwright/test';
import { DESKTOP, expectAccessible } from './support/accessibility';
import { loseNextReply } from './support/faults';
import { book, createGroup } from './support/groups';
import { createVerifiedMember } from './support/inbox';
import { uploadCover } from './support/pictures';
import { button, field, heading, link, main, row, signIn, ticket } from './support/screen';
import { expect, NO_ANSWER, PHONE, test } from './support/test';

const conversation = (page: Page): Locator => page.getByRole('region', { name: 'Conversation' });

const threads = (page: Page): Locator => conversation(page).locator('> ul > li');

const going = (page: Page): Locator => page.getByRole('region', { name: /^\d+ going$/ });

test('a newcomer asks privately, sees the answer arrive, books and hides', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const [owner, asker, third] = await Promise.all([
    createVerifiedMember('Olga Ivanova'),
    createVerifiedMember('Mina Okafor'),
    createVerifiedMember('Tomas Berg'),
  ]);
  const group = await createGroup(owner);
  await book(third, group);
  const organiser = await open(`/update-group/${group.id}`, { as: owner });
  const cover = await uploadCover(organiser);
  await button(organiser, 'Update Group').click();
  await link(row(organiser, group.name), 'Details').click();
  await conversation(organiser).scrollIntoViewIfNeeded();

  const page = await open(group.path, { viewport: PHONE });
  const photo = main(page).locator(`img[src^="${cover.replace('large.jpg', '')}"][data-loaded]`);
  await expect(photo).toHaveAttribute('data-loaded', 'true');
  // Beside a photo, the headings' font is declared only after the first paint.
  const fonts = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
  await expect.poll(fonts).toContain('loaded');
  await link(page, 'Sign in to ask').click();
  await signIn(page, asker.email);
  await expect(field(page, 'Your message')).toBeInViewport();
  await expect(going(page)).toContainText('If you book, yours will be too.');
  await expect(going(page)).not.toContainText(third.name);

  const question = 'Is there <b>step-free</b> access?';
  await test.step('a send whose reply is lost keeps its text, and makes one message', async () => {
    await field(page, 'Your message').fill(question);
    await field(page, 'Ask the organisers privately').check();
    await loseNextReply(page, '**/messages');
    await button(page, 'Send privately').click();
    await expect(conversation(page).getByRole('alert')).toContainText('may not have been sent');
    await expect(field(page, 'Your message')).toHaveValue(question);
    await button(page, 'Send privately').click();
    await expect(field(page, 'Your message')).toHaveValue('');
    await expect(threads(page)).toContainText(['Only you and the organisers can read this.']);
  });

  const other = await open(`${group.path}#conversation`, { as: third });
  await test.step('nobody else sees it, and a new thread disturbs no reply', async () => {
    await expect(conversation(other)).toContainText('No messages yet');
    await expect(threads(organiser)).toContainText([question]);
    await button(organiser, 'Reply privately').click();
    await field(organiser, 'Your reply').fill('Yes, by the north gate.');
    await field(other, 'Your message').fill('See you all there!');
    await button(other, 'Send').click();
    await expect(threads(organiser)).toContainText(['See you all there!', question]);
    await button(organiser, 'Send privately').click();

    await expect(threads(page)).toContainText(['See you all there!', 'Yes, by the north gate.']);
    await expect(threads(page)).toHaveCount(2);
    await expect(conversation(page).locator('[aria-live]')).toHaveText(
      `New reply from ${owner.name}`,
    );
    await expect(threads(other)).toHaveText([/See you all there!/]);
  });

  await test.step('the bell leads to the answer', async () => {
    await page.getByRole('button', { name: /^Notices/ }).click();
    await page.getByRole('link', { name: /A reply for you/ }).click();
    await expect(threads(page).first()).toContainText('Yes, by the north gate.');
    await expect(threads(page).first()).toBeInViewport();
  });

  await test.step('a face comes with a place, and goes when its member hides', async () => {
    await button(page, 'Book Now').click();
    await expect(ticket(page)).toContainText('You are shown as going');
    await expect(going(other)).toContainText('Tomas Berg and Mina Okafor');
    await button(page, 'Hide me').click();
    await expect(going(other)).toContainText('Tomas Berg and 1 more');
    await expect(heading(other, '2 going')).toBeVisible();
    await expectAccessible(page, [DESKTOP]);
  });

  await test.step('closing keeps what was being typed', async () => {
    await field(other, 'Your message').fill('One more thing');
    await button(organiser, 'Close the conversation').click();
    await expect(conversation(other).getByRole('alert')).toContainText('closed this conversation');
    await expect(field(other, 'Your message')).toHaveValue('One more thing');
    await expect(field(page, 'Your message')).toBeHidden();
  });
});
