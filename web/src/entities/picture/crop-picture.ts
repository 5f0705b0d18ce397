import type { Area } from 'react-easy-crop';
import { phrase } from '@domain/language/phrase';
import { Refusal } from '@domain/refusal';
import { sizeToSend } from './picture-rules';

const QUALITY = 0.88;

/** That part of the image as a new JPEG, which has none of the file's place, camera or date. */
export async function cropPicture(image: HTMLImageElement, area: Area): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), sizeToSend(area));
  const context = canvas.getContext('2d');
  if (context) {
    // A JPEG has no transparency, and would show black in its place.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.scale(canvas.width / area.width, canvas.height / area.height);
    context.drawImage(image, -area.x, -area.y);
  }
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  if (context && jpeg) return jpeg;
  throw new Refusal('invalid-input', phrase('picture.faults.notCropped'));
}
