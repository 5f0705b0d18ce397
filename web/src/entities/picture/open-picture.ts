import { Refusal } from '@domain/refusal';
import { faultOfFile, faultOfSize, whyUnreadable } from './picture-rules';

/** The file as the browser shows it, the right way up. Its `src` is the caller's to revoke. */
export async function openPicture(file: File): Promise<HTMLImageElement> {
  const early = faultOfFile(file);
  if (early) throw new Refusal('invalid-input', early);

  const image = new Image();
  // Not `decode`, which Chromium refuses for very large pictures that it can still draw.
  const readable = await new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  const fault = readable ? faultOfSize(image) : whyUnreadable(file);
  if (!fault) return image;
  URL.revokeObjectURL(image.src);
  throw new Refusal('invalid-input', fault);
}
