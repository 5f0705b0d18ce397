import { useMemo } from 'react';
import type { Access } from '@domain/groups/group';
import { watchAccess } from '@/entities/group/api/watch-access';
import { useLive, type Live } from '@/lib/live/use-live';
import { allows, type Rights } from './booking-state';

/** The meeting link and the arrival note, which come with a place and go with it. */
export function useAccess(standing: Rights | undefined): Live<Access> {
  const id = standing && allows(standing, 'see-access') ? standing.group.id : null;
  return useLive(useMemo(() => (id ? watchAccess(id) : null), [id]));
}
