import type { ReactNode } from 'react';
import type { GroupStatus } from '@domain/groups/group';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { groupWording } from '@/wording/group';

const STATUS_HUES = {
  upcoming: HUES.good,
  happening: HUES.info,
  waiting: HUES.pending,
  'called-off': HUES.bad,
  released: HUES.bad,
  removed: HUES.bad,
  done: undefined,
};

/** A group's status, or where a member stands with it. */
export type BadgeStatus = GroupStatus | 'waiting' | 'released' | 'removed';

interface StatusBadgeProps {
  status: BadgeStatus;
  /** In place of the status's usual word. */
  label?: string;
}

export function StatusBadge({ status, label }: StatusBadgeProps): ReactNode {
  return <Badge hue={STATUS_HUES[status]}>{label ?? groupWording.status[status]}</Badge>;
}
