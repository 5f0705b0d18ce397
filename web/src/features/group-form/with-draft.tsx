import { useMemo, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { watchAccess } from '@/entities/group/api/watch-access';
import { useLive } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { LoadFailure } from '@/ui/load-failure';
import { Spinner } from '@/ui/spinner';
import { draftOf, type GroupDraft } from './group-draft';

interface Props {
  group: Group;
  children: (draft: GroupDraft) => ReactNode;
}

/** A group with its private details, as the form holds it. For an organiser of the group. */
export function WithDraft({ group, children }: Props): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useLive(useMemo(() => watchAccess(group.id), [group.id]));
  if (error)
    return <LoadFailure title={t('organise.update.loadFailed')} error={error} onRetry={retry} />;
  return data ? children(draftOf(group, data)) : <Spinner />;
}
