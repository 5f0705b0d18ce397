import { findCategory, type Category } from '@domain/groups/categories';
import { coverId, COVERS_PER_CATEGORY, findCover, type SiteCover } from '@domain/groups/covers';
import type { GroupDraft } from './group-draft';

export function coversOf(category: Category): SiteCover[] {
  return Array.from({ length: COVERS_PER_CATEGORY }, (_, at) => ({ category, variant: at + 1 }));
}

const anyVariant = () => 1 + Math.floor(Math.random() * COVERS_PER_CATEGORY);

function coverIn(typed: string, variant = anyVariant()): string {
  const category = findCategory(typed);
  return category ? coverId({ category, variant }) : '';
}

/** An automatic cover comes of a group's id, so a copy must choose one for its preview to be true. */
export function withCover(draft: GroupDraft): GroupDraft {
  // What the site no longer offers is not for a new group.
  const category = findCategory(draft.category) ?? '';
  return { ...draft, category, cover: findCover(draft.cover) ? draft.cover : coverIn(category) };
}

/** A cover follows its group to a new category, unless it was chosen from elsewhere. */
export function coverAfter(cover: string, before: string, after: string): string {
  const chosen = findCover(cover);
  return chosen && chosen.category !== before ? cover : coverIn(after, chosen?.variant);
}
