/** A line that a mail's HTML sets apart: a fact such as the time, a user's words, or small print. */
export interface MarkedLine {
  kind: 'fact' | 'quote' | 'small-print';
  /** The whole line, for the bell and for a mail's plain text. */
  text: string;
  /** What the fact is, or who is quoted. It may be empty. */
  label: string;
  value: string;
  /** What stands under a fact, such as what it was before. */
  note?: string;
}

export type NoticeLine = string | MarkedLine;

export interface NoticeWords {
  title: string;
  lines: NoticeLine[];
}

export function fact(text: string, label: string, value: string, note?: string): MarkedLine {
  return { kind: 'fact', text, label, value, note };
}

export function quote(text: string, label = '', value = text): MarkedLine {
  return { kind: 'quote', text, label, value };
}

export function smallPrint(text: string): MarkedLine {
  return { kind: 'small-print', text, label: '', value: text };
}

export function lineText(line: NoticeLine): string {
  return typeof line === 'string' ? line : line.text;
}
