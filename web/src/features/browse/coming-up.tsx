import type { ReactNode } from 'react';
import { DateList, DateListSkeleton } from '@/entities/group/date-list';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Titled } from '@/ui/titled';
import { useFeaturedGroups } from './use-featured-groups';

const SHOWN = 3;

/** A few groups to go to next. Only a suggestion, so without any it shows nothing. */
export function ComingUp({ now }: { now: Date }): ReactNode {
  const { t } = useLanguage();
  const { data: groups, error } = useFeaturedGroups(now, SHOWN);
  if (error || groups?.length === 0) return null;
  return (
    <Titled
      title={t('browse.comingUp')}
      more={{ label: t('browse.all.seeAll'), to: paths.allGroups }}
    >
      {groups ? <DateList groups={groups} now={now} /> : <DateListSkeleton />}
    </Titled>
  );
}
