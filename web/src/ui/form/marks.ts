export const MARKS = ['bold', 'list', 'link'] as const;

export type Mark = (typeof MARKS)[number];

type Range = [start: number, end: number];

/** What replaces a range of the text, and which part of the result is then selected. */
export interface Edit {
  range: Range;
  insert: string;
  select: Range;
}

const BULLET = /^[-*] /;

/** Without the spaces that a double click takes in: a mark beside a space is no mark. */
function trimmed(text: string, [start, end]: Range): Range {
  const part = text.slice(start, end);
  const from = start + part.length - part.trimStart().length;
  return [from, from + part.trim().length];
}

function replacing(range: Range, before: string, selected: string, after = ''): Edit {
  const from = range[0] + before.length;
  return { range, insert: before + selected + after, select: [from, from + selected.length] };
}

function bold(text: string, [start, end]: Range, sample: string): Edit {
  const words = text.slice(start, end);
  const isBold = text.endsWith('**', start) && text.startsWith('**', end);
  if (isBold) return replacing([start - 2, end + 2], '', words);
  if (!words.includes('\n') && !words.includes('**') && !BULLET.test(words))
    return replacing([start, end], '**', words || sample, '**');
  // A mark cannot span lines, hold a bullet or hold another.
  const bare = words.replaceAll('**', '');
  const marked = bare.replace(/^([-*] )? *(\S.*?) *$/gm, '$1**$2**');
  return replacing([start, end], '', marked === words ? bare : marked);
}

function list(text: string, [start, end]: Range, sample: string): Edit {
  const from = text.slice(0, start).lastIndexOf('\n') + 1;
  const range: Range = [from, `${text}\n`.indexOf('\n', end)];
  const lines = text.slice(...range).split('\n');
  if (lines.join('') === '') return replacing(range, '- ', sample);
  const isList = lines.every((line) => line === '' || BULLET.test(line));
  const marked = lines.map((line) => line && (isList ? '' : '- ') + line.replace(BULLET, ''));
  // The cursor goes to the end, where the next key cannot wipe the lines.
  return replacing(range, marked.join('\n'), '');
}

function link(text: string, range: Range, sample: string): Edit {
  const words = text.slice(...range);
  return /^(https?:\/\/|mailto:|www\.)\S+$/.test(words)
    ? replacing(range, '[', sample, `](${words})`)
    : replacing(range, `[${words || sample}](`, 'https://', ')');
}

/** Marks the selection, or a sample if there is none. Bold and a list come off again. */
export function markUp(mark: Mark, text: string, selection: Range, sample: string): Edit {
  return { bold, list, link }[mark](text, trimmed(text, selection), sample);
}
