import sharp from 'sharp';

/** A picture as an SVG element, centred in its box. It is a PNG there, since sharp's SVG has no WebP. */
export async function svgImage(
  picture: Buffer,
  x: number,
  y: number,
  width: number,
  height: number,
): Promise<string> {
  const png = await sharp(picture).png().toBuffer();
  const href = `data:image/png;base64,${png.toString('base64')}`;
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" href="${href}"/>`;
}
