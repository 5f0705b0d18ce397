import type { ReactNode } from 'react';
import type { ClubRole } from '@domain/clubs/membership';
import { useLanguage } from '@/locales/use-language';
import { HUES, type Hue } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

const ROLE_HUES: Record<ClubRole, Hue> = {
  applicant: HUES.pending,
  banned: HUES.bad,
  member: HUES.good,
  door: HUES.info,
  organiser: HUES.info,
  owner: HUES.info,
};

export function RoleBadge({ role }: { role: ClubRole }): ReactNode {
  return <Badge hue={ROLE_HUES[role]}>{useLanguage().t(`clubs.roles.${role}`)}</Badge>;
}
