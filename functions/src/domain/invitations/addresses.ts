import * as z from 'zod';
import { singleLine } from '../input/typed-input';
import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';

/** What was read in a list: someone who may be invited, or why a part of a line gives nobody. */
export type Finding = { name: string; email: string } | { reason: Phrase; email?: string };

export const WORD = /[^\s,;:<>()[\]"“”|]+/g;
const QUOTED_LENGTH = 80;

/** Enough of a text to find it by. */
export function excerpt(text: string): string {
  const start = Array.from(text.trim().slice(0, 2 * QUOTED_LENGTH + 1));
  return start.slice(0, QUOTED_LENGTH).join('') + (start.length > QUOTED_LENGTH ? '…' : '');
}

/** An address without what is written around one: quotes, a full stop, the rest of a link. */
export function bareAddress(word: string): string {
  return word
    .slice(0, 2 * LIMITS.email)
    .trim()
    .toLowerCase()
    .replace(/^mailto:|\?\w+=.*/g, '')
    .replace(/^['‘]+|['’.]+$/g, '');
}

/** Each different word that has an @, whether or not it is an address. */
export function addressesIn(text: string): string[] {
  const words = text.includes('@') ? (text.match(WORD) ?? []) : [];
  return [...new Set(words.filter((word) => word.includes('@')).map(bareAddress))];
}

export function withoutAddresses(text: string): string {
  return text.replace(/mailto:/gi, '').replace(WORD, (word) => (word.includes('@') ? '' : word));
}

export function isAddress(text: string): boolean {
  return (
    text.length <= LIMITS.email &&
    z.regexes.html5Email.test(text) &&
    // A browser takes these for addresses too, and no mail would come.
    !/^\.|\.\.|\.@|\//.test(text) &&
    /\.[a-z][a-z\d-]+$/.test(text)
  );
}

/** Such as "ann.example.org" or "ann at example.org". */
export function isMistyped(words: string): boolean {
  return /\w\.(?:com|org|net|edu|[a-z]{2})\b/i.test(words);
}

const nameInput = singleLine(phrase('fields.name'), LIMITS.name);

/** Empty if it will not do for a name. Mail programs put the address there when they know none. */
function tidyName(text: string): string {
  const name = nameInput.safeParse(text.replace(/\s+/g, ' ')).data ?? '';
  return name.includes('@') || !/\p{L}/u.test(name) ? '' : name.replace(/^(["'])(.*)\1$/, '$2');
}

export function personAt(email: string, name: string): Finding {
  if (isAddress(email)) return { name: tidyName(name), email };
  const accented = isAddress(email.replace(/\P{ASCII}/gu, 'a'));
  const cause = accented ? 'notAscii' : 'notAnAddress';
  return { reason: phrase(`invitations.skipped.${cause}`, { text: excerpt(email) }) };
}

/** For an address that stands beside the one that is invited. */
export function furtherAddress(email: string): Finding {
  if (!isAddress(email)) return personAt(email, '');
  return { email, reason: phrase('invitations.skipped.further', { email }) };
}

export function noAddress(text: string): Finding {
  return { reason: phrase('invitations.skipped.noAddress', { text: excerpt(text) }) };
}
