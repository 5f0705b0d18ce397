import type { Group, Visibility } from '@domain/groups/group';

/** What its organiser chose. One that awaits approval is stored as `link` until it has that. */
export function askedVisibility(group: Pick<Group, 'visibility' | 'awaitsApproval'>): Visibility {
  return group.awaitsApproval ? 'public' : group.visibility;
}
