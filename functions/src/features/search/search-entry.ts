import * as z from 'zod/mini';
import type { Group } from '../../domain/groups/group';
import { indexTerms, searchWords } from '../../domain/groups/search';

/** The part that is read back; the terms only feed the index. */
export const searchableSchema = z.object({ words: z.array(z.string()) });

interface Searchable {
  words: string[];
  terms: string[];
}

/** The fields by which a document with this title or name is found. */
export function searchable(text: string): Searchable {
  const words = searchWords(text);
  return { words, terms: indexTerms(words) };
}

/** `search/{groupId}`. */
export function searchEntry({ groupName, createdAt }: Group): Searchable & { createdAt: Date } {
  return { ...searchable(groupName), createdAt };
}
