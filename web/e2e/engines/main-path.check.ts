import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { SITE, uniqueWord } from '../support/backend';
import { YEAR } from '../support/groups';
import { linkIn, mailTo } from '../support/inbox';
import { createMember, newEmail, PASSWORD } from '../support/members';
import { checkedIn, managePath } from '../support/organiser';
import { phonePhoto, UPLOADED } from '../support/pictures';
import { PHONE } from '../support/test';
import { button, expectText, expectWhole, field, fill, labelled } from './screen';
import { test, visit } from './test';

const SIZES = { laptop: { width: 1440, height: 900 }, phone: PHONE };
const MAIN = '//main';

/** The colours of a picture's two halves, as red, green and blue. */
async function topAndBottom(address: string): Promise<number[]> {
  const stored = await fetch(new URL(address, SITE));
  const halves = sharp(await stored.arrayBuffer()).resize(1, 2, { fit: 'fill' });
  return [...(await halves.threshold(128, { greyscale: false }).raw().toBuffer())];
}

for (const [device, size] of Object.entries(SIZES)) {
  test(`the main path on a ${device}`, async ({ open }, info) => {
    const owner = await createMember('Olga Ivanova');
    const groupName = `Go night ${uniqueWord()}`;
    const organiser = await open('/', size);
    await expectWhole(organiser, 'home');

    const id = await test.step('an organiser creates a group with a picture', async () => {
      await visit(organiser, '/dashboard/create-group');
      await fill(organiser, { password: PASSWORD, email: owner.email });
      await organiser.click(button('Sign In'));
      await organiser.choose(field('category'), 'Board Games');
      await fill(organiser, {
        groupName,
        location: 'The Old Library',
        maxMembers: '8',
        description: 'Boards and stones are provided.',
        startDate: `06/15/${YEAR}`,
      });

      const photo = info.outputPath('photo.jpg');
      await writeFile(photo, (await phonePhoto()).buffer);
      await organiser.attach('//input[@type="file"]', photo);
      await expectText(organiser, `(${button('Use picture')})[not(@disabled)]`, 'Use picture');
      await expectWhole(organiser, 'crop');
      await organiser.click(button('Use picture'));
      const cover = () =>
        organiser.evaluate(
          () => document.querySelector<HTMLInputElement>('[name=imageUrl]')?.value,
        );
      await expect.poll(cover).toMatch(UPLOADED);
      expect(await topAndBottom(String(await cover()))).toEqual([0, 0, 255, 0, 255, 0]);
      await expectWhole(organiser, 'create-group');

      await organiser.click(button('Create Group'));
      await expectText(organiser, `//tr[contains(., "${groupName}")]`, '0/8');
      const link = await organiser.evaluate(
        () => document.querySelector<HTMLAnchorElement>('tr a[href^="/all-group/"]')?.pathname,
      );
      return String(link?.split('/').at(-1));
    });

    const watcher = await open(`/all-group/${id}`, size);
    await expectText(watcher, labelled('Booking'), '8 places left');
    await expectText(watcher, MAIN, `Jun 15, ${YEAR}`);
    await expectWhole(watcher, 'group');

    await test.step('a visitor books by mail, and the count changes for someone else', async () => {
      const email = newEmail();
      const visitor = await open(`/all-group/${id}`, size);
      await fill(visitor, { name: 'Jo Marsh', email });
      await visitor.click(button("I'm in"));
      await expectText(visitor, MAIN, `on its way to ${email}`);
      await expectText(watcher, labelled('Booking'), '7 places left');

      await visit(visitor, linkIn(await mailTo({ email }, 'Confirm your booking'), '/finish/'));
      await visitor.click(button('Confirm Booking'));
      await expectText(visitor, labelled('Your ticket'), /You’re in.*The Old Library/);
      await expectWhole(visitor, 'ticket');
      await expectText(watcher, MAIN, '1 booked so far');
    });

    await test.step('the organiser ticks them in', async () => {
      await visit(organiser, managePath({ id }));
      await organiser.click(labelled('Check in Jo Marsh'));
      await expect.poll(() => checkedIn(owner, id)).toEqual(['Jo Marsh']);
      await expectWhole(organiser, 'door-list');
    });
  });
}
