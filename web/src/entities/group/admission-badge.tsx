import type { ReactNode } from 'react';
import type { Admission } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

/** Marks a group that is not first come. */
export function AdmissionBadge({ admission }: { admission: Admission }): ReactNode {
  const { t } = useLanguage();
  if (admission === 'first-come') return null;
  return <Badge hue={HUES.info}>{t(`group.admissions.${admission}`)}</Badge>;
}
