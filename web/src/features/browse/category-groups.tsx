import { useEffect, useMemo, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useFirestore } from 'reactfire';
import { useLivePages } from '@/lib/live/use-live-pages';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { browseWording } from '@/wording/browse';
import { watchCategory } from './api/watch-category';
import { GroupCards } from './group-cards';

const wording = browseWording.category;

const empty = (
  <EmptyState
    picture="groups"
    title={wording.empty}
    text={wording.emptyText}
    action={<LinkButton to={paths.categories}>{wording.explore}</LinkButton>}
  />
);

export function CategoryGroups({ category }: { category: string }): ReactNode {
  const firestore = useFirestore();
  const now = useNow();
  const groups = useLivePages(
    useMemo(() => watchCategory(firestore, category), [firestore, category]),
  );

  const isEmpty = groups.data?.items.length === 0;
  useEffect(() => {
    if (groups.error) toast.error(wording.failedToast, { id: 'category' });
    else if (isEmpty) toast(wording.emptyToast, { id: 'category' });
  }, [groups.error, isEmpty]);

  return <GroupCards groups={groups} now={now} columns={3} empty={empty} />;
}
