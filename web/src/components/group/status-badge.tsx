import type { ReactNode } from 'react';
import type { GroupStatus } from '@domain/group';
import { Badge } from '@/components/badge';
import { groupWording } from '@/wording/group';

const HUES = { upcoming: 155, waiting: 70, 'called-off': 20, done: undefined };

interface StatusBadgeProps {
  status: GroupStatus | 'waiting';
  /** In place of the status's usual word. */
  label?: string;
}

export function StatusBadge({ status, label }: StatusBadgeProps): ReactNode {
  return <Badge hue={HUES[status]}>{label ?? groupWording.status[status]}</Badge>;
}
