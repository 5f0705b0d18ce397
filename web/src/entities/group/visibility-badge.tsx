import { Link2, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Visibility } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

const ICONS = { link: Link2, members: Lock };

/** Marks a group that is not public. */
export function VisibilityBadge({ visibility }: { visibility: Visibility }): ReactNode {
  const { t } = useLanguage();
  if (visibility === 'public') return null;

  const Icon = ICONS[visibility];
  return (
    <Badge hue={HUES.info}>
      <Icon size={12} style={{ display: 'inline', marginInlineEnd: 4, verticalAlign: -1 }} />
      {t(`clubGroups.marks.${visibility}`)}
    </Badge>
  );
}
