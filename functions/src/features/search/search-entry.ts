import * as z from 'zod/mini';
import type { Group } from '../../domain/groups/group';
import { instant } from '../../domain/time/instant';
import { indexTerms, searchWords } from '../../domain/groups/search';

/** The part of `search/{groupId}` that is read back; its terms only feed the index. */
export const searchEntrySchema = z.object({ words: z.array(z.string()), createdAt: instant });

export type SearchEntry = z.infer<typeof searchEntrySchema>;

export function searchEntry({ groupName, createdAt }: Group): SearchEntry & { terms: string[] } {
  const words = searchWords(groupName);
  return { words, terms: indexTerms(words), createdAt };
}
