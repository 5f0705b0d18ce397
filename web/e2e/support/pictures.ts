import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { button, field } from './screen';
import { expect } from './test';

export interface TestFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** The address of an upload, as a field shows it. */
export const UPLOADED = /\/api\/pictures\/[\da-f]{32}\/large\.jpg$/;

/**
 * As a phone stores a photo taken upright: on its side, with a note of how to turn it and of where
 * it was taken. The right way up, its top half is blue and its bottom half green.
 */
export async function phonePhoto(width = 800, height = 600): Promise<TestFile> {
  const buffer = await sharp({
    create: { width: width / 2, height, channels: 3, background: '#00f' },
  })
    .extend({ right: width / 2, background: '#0f0' })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
  return { name: 'IMG_0001.jpg', mimeType: 'image/jpeg', buffer };
}

export const cropDialog = (page: Page): Locator =>
  page.getByRole('dialog', { name: 'Crop your picture' });

export async function choosePicture(page: Page, file: TestFile): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^(Upload a|Change) picture$/ }).click();
  await (await chooser).setFiles(file);
}

/** Uploads a photo in the group form, and resolves to its address. */
export async function uploadCover(page: Page, file?: TestFile): Promise<string> {
  await choosePicture(page, file ?? (await phonePhoto()));
  await button(cropDialog(page), 'Use picture').click();
  await expect(field(page, 'Image URL')).toHaveValue(UPLOADED);
  return field(page, 'Image URL').inputValue();
}
