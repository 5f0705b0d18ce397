import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from './support/accessibility';
import { answerNext, dropNext, hold } from './support/faults';
import { createMember, newEmail } from './support/members';
import { choosePicture, cropDialog, phonePhoto, UPLOADED, type TestFile } from './support/pictures';
import { button, field, fillGroupForm, link, main, row, signUp, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

const UPLOADS = '**/api/pictures';

async function handOver(page: Page, way: 'drop' | 'paste', file: TestFile): Promise<void> {
  await page.evaluate(
    ({ type, name, mimeType, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], name, { type: mimeType }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      const event = type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init);
      document.activeElement?.dispatchEvent(event);
    },
    { type: way, name: file.name, mimeType: file.mimeType, bytes: [...file.buffer] },
  );
}

test('an invitation gets a formatted description and a phone photo, the right way up', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const page = await open('/dashboard/create-group', { as: await createMember() });
  const invitation = page.getByRole('complementary', { name: 'Your invitation' });
  await fillGroupForm(page, { 'Group Name': 'Blue sky Go', Description: '<b>Go</b> at go.org: ' });
  await expect(page.getByRole('radio', { name: /^Board Games cover/, checked: true })).toHaveCount(
    1,
  );
  await expect(invitation).toContainText(/Blue sky Go.*7:30 PM – 9:30 PM.*The Old Library/);

  await button(page, 'Bold').click();
  await page.keyboard.type('bring tea');
  await button(page, 'Preview').click();
  const preview = page.getByRole('region', { name: 'Preview of the description' });
  await expect(preview).toHaveText('<b>Go</b> at go.org: bring tea');
  await expect(preview.getByRole('strong')).toHaveText('bring tea');
  await expect(link(preview, 'go.org')).toHaveAttribute('rel', /ugc/);

  await choosePicture(page, { name: 'a.heic', mimeType: 'image/heic', buffer: Buffer.from('?') });
  await expect(main(page).getByRole('alert')).toContainText('cannot open HEIC photos');

  await choosePicture(page, await phonePhoto(4000, 3000));
  await expect(button(cropDialog(page), 'Use picture')).toBeEnabled();
  await dropNext(page, UPLOADS);
  await button(cropDialog(page), 'Use picture').click();
  await expect(main(page).getByRole('alert')).toContainText('could not be reached');
  await expect(button(page, 'Create Group')).toBeDisabled();

  const release = await hold(page, UPLOADS);
  await button(page, 'Try again').click();
  await expect(page.getByRole('progressbar', { name: 'Uploading the picture' })).toBeVisible();
  await expect(button(page, 'Create Group')).toBeDisabled();
  release();
  await expect(field(page, 'Image URL')).toHaveValue(UPLOADED);

  const stored = await page.request.get(await field(page, 'Image URL').inputValue());
  const picture = sharp(await stored.body());
  const { width, height, exif } = await picture.metadata();
  expect({ width, height, exif }).toEqual({ width: 1280, height: 960 });
  const topAndBottom = await picture
    .resize(1, 2, { fit: 'fill' })
    .threshold(128, { greyscale: false })
    .raw()
    .toBuffer();
  expect([...topAndBottom]).toEqual([0, 0, 255, 0, 255, 0]);

  await button(page, 'Create Group').click();
  await expect(row(page, 'Blue sky Go')).toContainText('<b>Go</b> at go.org: bring tea');
  await expect(row(page, 'Blue sky Go').locator('img')).toHaveAttribute('src', /tiny\.jpg$/);
  const path = await link(row(page, 'Blue sky Go'), 'Details').getAttribute('href');
  await expect(field(page, 'Link to share')).toHaveValue(new URL(path ?? '', page.url()).href);
});

test('a sign-up outlasts its failed upload, and Profile takes the picture instead', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(429));
  const page = await open('/dashboard/profile', { viewport: PHONE });
  await link(page, 'Sign Up now').click();
  await expect(button(page, 'Upload a picture')).toBeVisible();
  await handOver(page, 'drop', await phonePhoto());
  await expect(button(cropDialog(page), 'Use picture')).toBeEnabled();
  await expectAccessible(page, [PHONE]);
  await button(cropDialog(page), 'Use picture').click();
  await expect(main(page)).toContainText('It is uploaded when you sign up with this form.');

  const error = 'The limit is 30 pictures a day.';
  await answerNext(page, UPLOADS, 429, { code: 'too-many', error });
  await signUp(page, 'Petra Lens', newEmail());
  await expect(toast(page, error)).toBeVisible();
  await expect(main(page)).toContainText('Petra Lens');

  await button(page, 'Edit profile').click();
  await button(page, 'Upload a picture').focus();
  await handOver(page, 'paste', await phonePhoto());
  await button(cropDialog(page), 'Use picture').click();
  await expect(field(page, 'Your PhotoURL')).toHaveValue(UPLOADED);
  await button(page, 'Save').click();
  await expect(main(page).locator('img[src$="/small.jpg"]')).toBeVisible();
});
