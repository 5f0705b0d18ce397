import emailAddresses from 'email-addresses';
import { LIMITS } from '../limits';
import {
  addressesIn,
  bareAddress,
  furtherAddress,
  isMistyped,
  noAddress,
  personAt,
  withoutAddresses,
  type Finding,
} from './addresses';
import { cellsOf } from './cells';
import { isName, nameFrom } from './names';
import { withoutSplitAddresses } from './split-addresses';

/** One address as it was written, or with `email` null, words that stand alone. */
interface Part {
  email: string | null;
  words: string;
}

const COLUMN_BREAKS = ['\t', ';', '|'];
/** Before a list copied from a mail's header, or an item of a numbered or bulleted one. */
export const LEAD =
  /^\s*(?:(?:to|cc|bcc|from|an|von|kopie|à|de|cci|para|aan|van) ?:|[\p{L}-]+ ?:(?= ?["\p{L}][^<@]{0,100}<)|\d+[.)]\s|[-*•–]\s)/iu;
const BRACKETED = /^([^<]*)<([^<>]*)>$/;

/** Commas also stand inside "Last, First <address>", so they count for less than other breaks. */
function splitCells(line: string): string[] {
  const hasColumns = COLUMN_BREAKS.some((mark) => line.includes(mark));
  const columns = hasColumns ? cellsOf(line, COLUMN_BREAKS) : [line];
  return columns.flatMap((column) => {
    if (!column.includes('@')) return [column];
    const cells: string[] = [];
    for (const cell of cellsOf(column, ',')) {
      const before = cells.at(-1) ?? '@';
      const joins = /^\p{L}[^<@]*</u.test(cell) && !/[@<]/.test(before) && isName(before);
      if (joins) cells[cells.length - 1] = `${before}, ${cell}`;
      else cells.push(cell);
    }
    return cells;
  });
}

/** A mail header's name, without its quotes and escapes. */
function displayName(written: string): string {
  const name = written.trim();
  if (!/^"[^]*"$/.test(name) || name.length > 2 * LIMITS.name || /[()]/.test(name)) return name;
  const parsed = emailAddresses.parseOneAddress({ input: `${name} <a@b>`, rfc6532: true });
  return parsed?.name ?? name;
}

function partsOf(piece: string): Part[] {
  const [, name = '', address] = BRACKETED.exec(piece) ?? [];
  if (address !== undefined) return [{ email: bareAddress(address), words: displayName(name) }];
  const found = addressesIn(piece);
  if (found.length === 0) return [{ email: null, words: piece }];
  const rest = withoutAddresses(piece).replace(/[<>()[\]:"]|(?<!\S)[-–—](?!\S)/g, ' ');
  const words = rest.trim();
  const alone = found.length === 1 && !isMistyped(words);
  const addresses = found.map((email) => ({ email, words: alone ? words : '' }));
  return alone || !/\p{L}/u.test(words) ? addresses : [...addresses, { email: null, words }];
}

function readPart(email: string, words: string, unclaimed: string[]): Finding[] {
  const others = addressesIn(words).filter((other) => other !== email && other.length > 1);
  return [personAt(email, words || nameFrom(unclaimed)), ...others.map(furtherAddress)];
}

function readEntries(line: string): Finding[] {
  const parts = splitCells(line)
    .flatMap((cell) => cell.split(/(?<=>)/))
    .map((piece) => piece.trim())
    .filter((piece) => /[\p{L}\d@]/u.test(piece))
    .flatMap(partsOf);
  const loose = parts.filter(({ email }) => email === null).map(({ words }) => words);
  const [only, ...more] = parts.filter(({ email }) => email !== null);

  if (only?.email && more.length === 0 && !/[<>]/.test(line)) {
    // A name stands on one side of its address.
    const before = loose.slice(0, parts.indexOf(only));
    const names = before.some(isName) ? before : loose;
    return [...readPart(only.email, only.words, names), ...loose.filter(isMistyped).map(noAddress)];
  }

  // With several addresses, words are the name of the next one only if the line starts with some.
  const namesLead = parts[0]?.email === null;
  const findings: Finding[] = [];
  let waiting: string[] = [];
  for (const { email, words } of parts) {
    if (email === null) waiting.push(words);
    else {
      const names = namesLead && !words ? waiting.filter(isName) : [];
      const strays = names.length > 0 ? waiting.filter(isMistyped) : waiting;
      if (strays.length > 0) findings.push(noAddress(strays.join(', ')));
      findings.push(...readPart(email, words, names));
      waiting = [];
    }
  }
  return waiting.length > 0 ? [...findings, noAddress(waiting.join(', '))] : findings;
}

/** Reads a line that no header explains: a mail program's list, or a row of unknown columns. */
export function readFreeLine(line: string): Finding[] {
  if (!line.includes('@')) return [noAddress(line)];
  const entries = line.replace(LEAD, '');
  return withoutSplitAddresses(entries, readEntries(entries));
}
