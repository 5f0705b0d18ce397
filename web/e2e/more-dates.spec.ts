import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { book, createGroup, moveIntoPast } from './support/groups';
import { createMember } from './support/members';
import { heading, link } from './support/screen';
import { expect, PHONE, test } from './support/test';

const INVERNESS = '2646088';

test('a full group offers more from its club, and a past one what is on nearby', async ({
  open,
}) => {
  const [owner, ann] = [await createMember(), await createMember()];
  const name = `Rooks ${uniqueWord()}`;
  const club = await call<{ insertedId: string }>('POST', `${SITE}/api/clubs`, owner.idToken, {
    name,
  });
  const inClub = { clubId: club.insertedId, cityId: INVERNESS };
  const full = await createGroup(owner, { ...inClub, maxMembers: 1 });
  const next = await createGroup(owner, { ...inClub, repeat: { every: 'week', count: 2 } });
  const past = await createGroup(owner, { cityId: INVERNESS });
  await Promise.all([book(ann, full), moveIntoPast(past)]);

  const page = await open(full.path, { viewport: PHONE });
  const ofClub = page.getByRole('region', { name: `More from ${name}` });
  await expect(ofClub.getByRole('listitem')).toHaveText([new RegExp(next.name)]);
  await book(ann, next);
  await expect(ofClub).toContainText('3 places left');
  await expectAccessible(page);

  await page.goto(past.path);
  const nearby = page.getByRole('region', { name: 'More near Inverness' });
  await expect(nearby.getByRole('listitem')).toHaveText([new RegExp(next.name)]);
  await link(nearby, next.name).click();
  await expect(heading(page, next.name)).toBeVisible();
  await expect(page.getByRole('region', { name: /^More / })).toHaveCount(0);
});
