import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { hoursOrDays } from '@/entities/booking/hours-or-days';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';

/** What "Still coming?" will ask of whoever books. It does not touch those who book after it. */
export function QuestionRule({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  if (!group.askAt) return null;
  return (
    <Callout
      icon={Hand}
      title={t('conditions.question.rule', hoursOrDays(group.reconfirmHoursBefore))}
    >
      {t('conditions.question.ruleText')}
    </Callout>
  );
}
