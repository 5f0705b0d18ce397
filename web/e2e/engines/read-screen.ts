import { readFile } from 'node:fs/promises';
import sharp from 'sharp';

/** The screen that Xvfb keeps in this file, in the XWD format, as a PNG. */
export async function readScreen(file: string): Promise<Buffer> {
  const xwd = await readFile(file);
  const [width, height] = [xwd.readUInt32BE(16), xwd.readUInt32BE(20)];
  const pixels = xwd.subarray(-width * height * 4);
  // Each pixel is blue, green, red and a spare byte.
  const rgb = pixels.swap32().filter((_, index) => index % 4 > 0);
  return sharp(rgb, { raw: { width, height, channels: 3 } })
    .png()
    .toBuffer();
}
