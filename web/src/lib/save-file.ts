import { MINUTE } from '@domain/time/instant';

/** Downloads what a link cannot, because fetching it took a token. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads it only once the download has been agreed to.
  window.setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
