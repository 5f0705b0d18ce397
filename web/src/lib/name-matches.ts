import { matches, searchWords } from '@domain/groups/search';

/** Whether a name holds every typed word, by the rules of the site's search. */
export function nameMatches(name: string, typed: string): boolean {
  return matches(searchWords(name), searchWords(typed));
}
