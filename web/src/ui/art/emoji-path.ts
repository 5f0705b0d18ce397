/** Where the picture of an emoji is served. `npm run art` makes one for each emoji in web/src. */
export function emojiPath(emoji: string): string {
  const codePoints = Array.from(emoji.replaceAll('\ufe0f', ''), (char) => char.codePointAt(0));
  return `/art/emoji/${codePoints.map((point) => point?.toString(16)).join('-')}.webp`;
}
