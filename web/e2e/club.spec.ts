import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { createMember, newEmail } from './support/members';
import { checkedIn, openTab, person, section, tick } from './support/organiser';
import {
  button,
  field,
  fillGroupForm,
  heading,
  link,
  main,
  signIn,
  signUp,
  toast,
} from './support/screen';
import { expect, PHONE, refusedWith, test } from './support/test';

async function chooseFor(page: Page, name: string, choice: string): Promise<void> {
  await button(section(page, 'Members'), `Options for ${name}`).click();
  await page.getByRole('menuitem', { name: choice }).click();
}

test('on a phone, a club goes from its name to a co-organiser and a door helper at work', async ({
  open,
  expectedErrors,
}) => {
  test.slow();
  const [maya, noor] = [await createMember('Maya Lind'), await createMember('Noor Haddad')];
  const word = uniqueWord();
  const [name, id] = [`Go ${word}`, `go-${word}`];
  const home = `/c/${id}`;
  const owner = await open('/dashboard/clubs', { as: maya, viewport: PHONE });

  await test.step('start it, and give it a date for members', async () => {
    await button(owner, 'Start a Club').click();
    await field(owner, 'Club name').fill(name);
    await button(owner, 'Start Club').click();
    await link(owner, 'Skip to the Club').click();
    await expect(owner).toHaveURL(home);
    await link(owner, 'New Date').click();
    await fillGroupForm(owner, { 'Group Name': 'House game' });
    await field(owner, 'Who Can See It').selectOption('members');
    await button(owner, 'Create Group').click();
    await expect(owner).not.toHaveURL(/create-group/);
    await owner.goto('/dashboard/clubs');
    await link(owner, 'Manage').click();
    await openTab(owner, 'Settings');
    await field(owner, 'Description').fill('Stones and tea.');
    await field(owner, 'Joining').selectOption('approval');
    await button(owner, 'Save').click();
    await expect(toast(owner, 'The club is saved')).toBeVisible();
    await openTab(owner, 'Write');
    await field(owner, 'Message to the club').fill('Bring a cushion.');
    await button(owner, 'Send to the Club').click();
    await expect(field(owner, 'From the organisers')).toContainText('Bring a cushion.');
  });

  await openTab(owner, 'Invite');
  await button(owner, 'Make an organiser link').click();
  await expect(field(owner, 'Organiser link')).toBeVisible();
  await button(owner, 'Cancel unused links').click();
  await expect(field(owner, 'Organiser link')).toBeHidden();
  await button(owner, 'Make an organiser link').click();
  const invitation = await field(owner, 'Organiser link').inputValue();
  await expectAccessible(owner, [PHONE]);
  const organiser = await open(invitation, { viewport: PHONE });

  await test.step('a newcomer signs up by the link, and edits the date', async () => {
    await expect(main(organiser)).toContainText('You are invited to co-organise');
    await expect(heading(organiser, 'Nothing is planned yet')).toBeVisible();
    await link(organiser, 'Sign Up').click();
    await signUp(organiser, 'Tomas Reyes', newEmail());
    await button(organiser, 'Accept Invitation').click();
    await expect(field(organiser, 'Organised by')).toHaveText('Maya LindTomas Reyes');
    await link(organiser, 'House game').click();
    await link(organiser, 'Edit Group').click();
    await field(organiser, 'Location').fill('The tea house');
    await button(organiser, 'Update Group').click();
    await expect(toast(organiser, 'Group Updated')).toBeVisible();
  });

  expectedErrors.push(refusedWith(404));
  const helper = await open(invitation, { as: noor, viewport: PHONE });
  const date = section(helper, 'Coming up').getByRole('listitem');

  await test.step('someone asks to join, and is admitted and given the door', async () => {
    await expect(main(helper)).toContainText('This invitation is no longer valid');
    await button(helper, 'Ask to Join').click();
    await expect(main(helper)).toContainText('waiting for an organiser’s approval');
    await expect(main(helper)).not.toContainText(/House game|cushion/);
    await openTab(owner, 'Members');
    await expect(person(owner, 'Asking to join', noor.name)).toBeVisible();
    await expectAccessible(owner, [PHONE]);
    await button(owner, 'Admit').click();
    await expect(date).toContainText('House gameThe tea house2 places leftMembers only');
    await expect(main(helper)).toContainText('Bring a cushion.');
    await expect(section(owner, 'Asking to join')).toBeHidden();
    await chooseFor(owner, noor.name, 'Make door helper');
    await expect(person(owner, 'Co-organisers and door helpers', noor.name)).toBeVisible();
    await expect(link(date, 'Door list')).toBeVisible();
    await expectAccessible(helper, [PHONE]);
  });

  await test.step('the door helper ticks someone in', async () => {
    const groupId = (await link(date, 'House game').getAttribute('href'))?.split('/').at(-1) ?? '';
    const ada = await createMember('Ada Bell');
    const links = `${SITE}/api/clubs/${id}/invitation-links`;
    await call(
      'POST',
      `${SITE}/api/clubs/${id}/members`,
      ada.idToken,
      await call('POST', links, maya.idToken, {}),
    );
    await call('POST', `${SITE}/api/bookings`, ada.idToken, { groupId });
    await expect(date).toContainText('1 place left');
    await link(date, 'Door list').click();
    await tick(helper, ada.name).click();
    await expect.poll(() => checkedIn(maya, groupId)).toEqual([ada.name]);

    // As from the footer of the club's mail.
    const reader = await open(`${home}?membership`, { viewport: PHONE });
    await link(main(reader), 'Sign In').click();
    await signIn(reader, ada.email);
    await reader.getByRole('switch', { name: 'Club news' }).click();
    await expect(toast(reader, 'You will not get this club’s news')).toBeVisible();
    await button(reader.getByRole('dialog'), 'Close').click();
    await expect(reader).toHaveURL(home);
    await expect(section(reader, 'Coming up')).toContainText('You are booked');
  });

  await test.step('the owner hands over, and the new one takes her role', async () => {
    await chooseFor(owner, 'Tomas Reyes', 'Hand the club over');
    await button(owner, 'Yes, hand it over').click();
    await expect(person(owner, 'Members', 'Tomas Reyes')).toContainText('Owner');
    await organiser.goto(`/dashboard/clubs/${id}`);
    await field(organiser, 'Find by name').fill('maya');
    await expect(section(organiser, 'Members').getByRole('listitem')).toHaveText([/Maya Lind/]);
    await chooseFor(organiser, maya.name, 'Take back the role');
    await expect(heading(owner, 'Only the organisers of this club can manage it.')).toBeVisible();
    await link(owner, 'View Club').click();
    await button(owner, 'You are a member').click();
    await button(owner, 'Leave club').click();
    await button(owner, 'Yes, leave').click();
    await expect(button(owner, 'Ask to Join')).toBeVisible();
    await expect(main(owner)).not.toContainText('House game');
  });

  await test.step('the public sees the club, and nothing of its private date', async () => {
    const html = await (await owner.request.get(home)).text();
    expect(html).toContain(`<meta property="og:title" content="${name}"/>`);
    expect(html).toContain('3 members · Stones and tea.');
    expect(html).not.toMatch(/House game|cushion/);
    await owner.goto('/clubs');
    await expect(link(owner, name)).toBeVisible();
    await expectAccessible(owner, [PHONE]);
  });

  await test.step('an organiser deletes a message, which a member cannot', async () => {
    const bin = { name: 'Delete the message' };
    await link(helper, 'View the club').click();
    await expect(main(helper)).toContainText('Bring a cushion.');
    await expect(helper.getByRole('button', bin)).toBeHidden();
    await organiser.goto(home);
    await organiser.getByRole('button', bin).click();
    await expect(organiser.getByRole('dialog')).toContainText('already been sent stay');
    await button(organiser, 'Yes, delete it').click();
    await expect(main(helper)).not.toContainText('Bring a cushion.');
  });
});
