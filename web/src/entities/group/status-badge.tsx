import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

const STATUS_HUES = {
  upcoming: HUES.good,
  happening: HUES.info,
  waiting: HUES.pending,
  requested: HUES.info,
  declined: HUES.bad,
  lapsed: undefined,
  'turned-away': undefined,
  'called-off': HUES.bad,
  released: HUES.bad,
  removed: HUES.bad,
  done: undefined,
};

/** A group's status, or where a member stands with it. */
export type BadgeStatus = keyof typeof STATUS_HUES;

interface StatusBadgeProps {
  status: BadgeStatus;
  /** In place of the status's usual word. */
  label?: string;
}

export function StatusBadge({ status, label }: StatusBadgeProps): ReactNode {
  const { t } = useLanguage();
  return <Badge hue={STATUS_HUES[status]}>{label ?? t(`group.status.${status}`)}</Badge>;
}
