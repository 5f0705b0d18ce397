const LONGEST_WHOLE = 60;
const CUT_AT = 50;

const segmenter = new Intl.Segmenter();

/**
 * A description as a card shows it: whole up to 60 characters, else cut to the last whole word
 * within 50. Characters are counted as people see them, so no emoji or accent is split.
 */
export function excerpt(description: string): string {
  const text = description.trim().replace(/\s+/g, ' ');
  const characters: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    if (characters.push(segment) > LONGEST_WHOLE) break;
  }
  if (characters.length <= LONGEST_WHOLE) return text;

  // Text with no space to cut at, such as Japanese, is cut between characters.
  const space = characters.lastIndexOf(' ', CUT_AT);
  const kept = characters.slice(0, space === -1 ? CUT_AT : space).join('');
  return `${kept.replace(/[,.;:]$/, '')}…`;
}
