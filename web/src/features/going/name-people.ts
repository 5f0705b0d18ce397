import type { Translate } from '@domain/language/messages';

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
  t: Translate,
): string {
  const names = people.slice(0, NAMED).map(({ userName }) => shortened(userName));
  const count = total - names.length;
  const parts = count > 0 ? [...names, t('list.more', { count })] : names;
  const [others, last = ''] = [parts.slice(0, -1).join(', '), parts.at(-1)];
  return others ? t('list.and', { others, last }) : last;
}
