import type { Language } from '@domain/language/language';
import { joinList } from '@/lib/list-of';

const NAMED = 3;
const LONGEST = 28;

function shortened(name: string): string {
  const letters = Array.from(name);
  if (letters.length <= LONGEST) return name;
  return `${letters.slice(0, LONGEST).join('').trimEnd()}…`;
}

/** "A, B, C and 9 more". The total counts those who have no name too. */
export function namePeople(
  people: readonly { userName: string }[],
  total: number,
  language: Language,
): string {
  const names = people.slice(0, NAMED).map(({ userName }) => shortened(userName));
  return joinList(names, total - names.length, language);
}
