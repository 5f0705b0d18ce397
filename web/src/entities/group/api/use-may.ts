import { useState } from 'react';
import type { ClubRole } from '@domain/clubs/membership';
import type { Group } from '@domain/groups/group';
import { can, type Action } from '@domain/permissions';
import { useRole } from '@/entities/club/api/watch-membership';
import type { Live } from '@/lib/live/use-live';
import { useSignedInMember } from '@/lib/member';

export type May = (action: Action) => boolean;

/**
 * What the signed-in member may do with one group, by their live role in its club. When the group
 * moves into a club, the last answer stands until the role there is known, so the page stays open.
 */
export function useMay(group: Group): Live<May> {
  const { uid } = useSignedInMember();
  const { data: role, error, retry } = useRole(group.clubId);
  const [known, setKnown] = useState<{ group: Group; role: ClubRole | null }>();
  if (role !== undefined && (known?.group !== group || known.role !== role))
    setKnown({ group, role });

  const may: May | undefined =
    known && ((action) => can({ uid, role: known.role }, action, known.group));
  return { data: error ? undefined : may, error, retry };
}
