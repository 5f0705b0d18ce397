import { searchWords } from '../groups/search';
import { LIMITS } from '../limits';

/** Leaves room for what tells two clubs of one name apart. */
const LONGEST = LIMITS.clubId - 10;

/** A readable id for a name: "Café Échecs" gives `cafe-echecs`. */
export function idFromName(name: string): string {
  const words = searchWords(name)
    .join(' ')
    .match(/[a-z\d]+/g) ?? ['club'];
  return words.join('-').slice(0, LONGEST).replace(/-$/, '');
}
