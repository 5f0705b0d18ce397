import { phrase } from '../language/phrase';
import { bareAddress, excerpt, WORD, type Finding } from './addresses';

// "ann lee@example.org" ends in a good address, but it is a stranger's.

const LOOKED_BACK = 200;
const BREAK = /[,;:\t|<>()[\]"“”]|@\S*/;
/** A word with an accent is taken for a name, unless it is in lower case. */
const ADDRESS_START = /^(?=.*[A-Za-z])(?:[A-Z\d][\w.+'-]*|\p{Ll}[\p{Ll}\w.+'-]*)$/u;
const BEFORE_COMMA = /(?:^|[,;:\t|<])\s*([a-z][\w.+-]*)[,;]$/;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** A name is often in its owner's address, and the first half of an address is not in the second. */
function isIn(local: string, text: string): boolean {
  const parts = wordsOf(local);
  // "Jo jones@" is a name and an address more often than "jo jones@" is.
  const asName = /^\p{Lu}/u.test(text);
  const isAtAnEnd = (word: string) => local.startsWith(word) || local.endsWith(word);
  return wordsOf(text).some((word) => parts.includes(word) || (asName && isAtAnEnd(word)));
}

function startBeforeSpace(before: string, local: string): string | null {
  const words = (before.split(BREAK).at(-1) ?? '').trim().split(/\s+/);
  const last = words.pop() ?? '';
  if (!ADDRESS_START.test(last) || isIn(local, last)) return null;
  if (words.length === 0) return last;
  if (!/^[a-z]/.test(last)) return null;
  const rest = words.join(' ');
  const endsName = rest === rest.toLowerCase() && /[a-z]$/.test(last) && isIn(local, rest);
  return endsName ? null : last;
}

/** A comma is the key beside the full stop. It also parts cells, so it takes more to suspect one. */
function startBeforeComma(before: string, local: string): string | null {
  const match = BEFORE_COMMA.exec(before);
  const start = match?.[1];
  if (!start || isIn(local, start)) return null;
  const earlier = wordsOf(before.slice(0, match.index));
  const fromName = earlier.some((word) => word.startsWith(start));
  return earlier.length === 0 || fromName || match[0].startsWith('<') ? start : null;
}

/** Turns those people of a text into faults whose address may be the end of a mistyped one. */
export function withoutSplitAddresses(text: string, findings: Finding[]): Finding[] {
  const written = new Map<string, string>();
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!word.includes('@')) continue;
    const email = bareAddress(word);
    const local = email.replace(/@.*/, '');
    const before = text.slice(Math.max(0, index - LOOKED_BACK), index);
    const start = (/[^\S\t]$/.test(before) ? startBeforeSpace : startBeforeComma)(before, local);
    // What ends like a domain is another address that lacks its @.
    if (start && !/\.(?:com|org|net|edu)$/i.test(start)) {
      written.set(email, start + (before.at(-1) ?? '') + email);
    }
  }
  return findings.map((finding) => {
    const split = 'name' in finding && written.get(finding.email);
    return split
      ? { reason: phrase('invitations.skipped.split', { text: excerpt(split) }) }
      : finding;
  });
}
