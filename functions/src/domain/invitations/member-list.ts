import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { invalidField } from '../refusal';
import { addressesIn, type Finding } from './addresses';
import { cellsOf, cellsOfLines } from './cells';
import { readFreeLine } from './free-line';
import { readHeader, readRow, type Table } from './table';
import { inTitle, isTitle } from './titles';

export interface Invitee {
  /** Empty if the list gives none. */
  name: string;
  email: string;
}

export interface MemberList {
  people: Invitee[];
  /** Lines count from 1. One line may have several faults, and people too. */
  skipped: { line: number; reason: Phrase }[];
}

type Found = Finding & { line: number };

/** An empty row of a spreadsheet, or the line by which Excel is told the delimiter. */
const SAYS_NOTHING = /^[\s,;|"]*$|^\s*"?sep=.?"?[\s,;]*$/i;
const MOST_LINES_A_ROW = 100;
const MOST = { lines: LIMITS.listLines, addresses: LIMITS.listAddresses };

const tooLong = () => invalidField('text', phrase('invitations.refusals.tooLong', MOST));
const hasOpenQuote = (line: string) => line.split('"').length % 2 === 0;

/** Throws a Refusal for a text that would take too long to read. */
function linesOf(text: string): string[] {
  const lines = text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\p{Cs}/gu, '')
    // No script piles up so many accents, and putting them in order would take minutes.
    .replace(/\p{M}{16,}/gu, '')
    .normalize('NFC')
    .trimEnd()
    .split(/\r\n|[\r\n\u2028]/);
  // A mail program may give each address twice, once as the name.
  const tooMany = text.split('@').length > 3 * MOST.addresses;
  if (lines.length > MOST.lines || tooMany || addressesIn(text).length > MOST.addresses) {
    throw tooLong();
  }
  return lines;
}

/** The row that starts at a line, and how many lines it takes. A stray quote swallows no rows. */
function rowAt(lines: string[], start: number, table: Table): { cells: string[]; length: number } {
  const line = lines[start] ?? '';
  const ahead = hasOpenQuote(line) ? lines.slice(start, start + MOST_LINES_A_ROW) : [];
  const length = ahead.findIndex((next, at) => at > 0 && hasOpenQuote(next)) + 1;
  const cells = length > 0 ? cellsOfLines(ahead.slice(0, length), table.delimiter) : null;
  if (cells?.length === table.width) return { cells, length };
  return { cells: cellsOf(line, table.delimiter), length: 1 };
}

/** Whether a line under a header is something else, such as addresses that were added by hand. */
function isFree(cells: string[], { width, addresses }: Table): boolean {
  if (width === 1 || cells.length === 1) return true;
  const inColumn = addresses.some((column) => cells[column]?.includes('@'));
  const startsWithOne = !addresses.includes(0) && cells[0]?.endsWith('>') === true;
  return startsWithOne || (cells.length !== width && !inColumn && cells.join().includes('@'));
}

/** Whether a mail program has broken an entry after its "<", or between its name and that. */
function isWrapped(line: string, next: string): boolean {
  const [end, start] = [line.trimEnd().slice(-200), next.trimStart()];
  if (end.endsWith('<')) return /^[^\s<>]+>/.test(start);
  return start.startsWith('<') && />\s*[,;][^<>@]*[^<>@,;]$/.test(end);
}

/** How many lines the free line takes that starts at one. */
function wrappedLength(lines: string[], start: number): number {
  let end = start + 1;
  while (isWrapped(lines[end - 1] ?? '', lines[end] ?? '')) end++;
  return end - start;
}

function withoutTitles(found: Found[], lines: string[]): Found[] {
  return found.flatMap((one) => {
    const text = lines[one.line - 1] ?? '';
    return isTitle(text) ? inTitle(one, text).map((told) => ({ ...told, line: one.line })) : [one];
  });
}

function findAll(lines: string[]): Found[] {
  let found: Found[] = [];
  let table: Table | null = null;
  let amongRows = false;
  for (let at = 0; at < lines.length; at++) {
    const text = lines[at] ?? '';
    if (SAYS_NOTHING.test(text)) continue;
    const header = readHeader(text, amongRows);
    if (header) {
      if (!table) found = withoutTitles(found, lines);
      table = header;
      continue;
    }
    const line = at + 1;
    const row = table && rowAt(lines, at, table);
    const findings = table && row && !isFree(row.cells, table) ? readRow(row.cells, table) : null;
    const length = row && findings ? row.length : wrappedLength(lines, at);
    const read = findings ?? readFreeLine(lines.slice(at, at + length).join(' '));
    for (const finding of read) found.push({ ...finding, line });
    at += length - 1;
    amongRows ||= text.includes('@') && (table !== null || !isTitle(text));
  }
  return found;
}

/**
 * Reads pasted addresses or the text of a CSV file. Each line that says anything gives people, is
 * a title or a header, or is among the skipped. Throws a Refusal if the list is too long.
 */
export function readMemberList(text: string): MemberList {
  const found = findAll(linesOf(text));
  if (found.length > MOST.lines + MOST.addresses) throw tooLong();
  const invited = new Set(found.flatMap((one) => ('name' in one ? [one.email] : [])));
  const firsts = new Map<string, Invitee & { line: number }>();
  const skipped: MemberList['skipped'] = [];
  for (const finding of found) {
    const { line } = finding;
    if ('reason' in finding) {
      if (!invited.has(finding.email ?? '')) skipped.push({ line, reason: finding.reason });
      continue;
    }
    const { name, email } = finding;
    const first = firsts.get(email);
    if (first) {
      first.name ||= name;
      const reason = phrase('invitations.skipped.repeat', { email, line: first.line });
      skipped.push({ line, reason });
    } else firsts.set(email, { name, email, line });
  }
  return { people: [...firsts.values()].map(({ name, email }) => ({ name, email })), skipped };
}
