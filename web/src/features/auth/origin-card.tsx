import { useMemo, type ReactNode } from 'react';
import { matchPath, parsePath } from 'react-router';
import { useClub } from '@/entities/club/api/watch-club';
import { ClubPoster } from '@/entities/club/club-poster';
import { watchGroupIfOpen } from '@/entities/group/api/watch-group';
import { GroupPoster } from '@/entities/group/group-poster';
import { useLive } from '@/lib/live/use-live';
import { useOrigin } from '@/lib/origin';
import { patterns } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { PosterSkeleton } from '@/ui/poster';
import { SplitCard } from '@/ui/split-card';

/** The group or club whose page this is. Nothing for any other page, or one that is not shown. */
function usePosterOf(path: string): ReactNode {
  const { pathname = '' } = parsePath(path);
  const groupId = matchPath(patterns.group, pathname)?.params.id;
  const club = useClub(matchPath(patterns.club, pathname)?.params.id ?? null);
  const group = useLive(useMemo(() => (groupId ? watchGroupIfOpen(groupId) : null), [groupId]));

  const { data, error } = groupId ? group : club;
  if (data === undefined && !error) return <PosterSkeleton />;
  if (club.data) return <ClubPoster club={club.data} />;
  // A listener starts from the cache, which may hold what a member saw before signing out.
  return group.data && group.data.visibility !== 'members' && <GroupPoster group={group.data} />;
}

interface Props {
  title: string;
  intro: string;
  /** Whether its form leads straight back, which the intro then promises in its place. */
  leadsBack?: boolean;
  /** The page to show, if it is not the origin in the history. */
  from?: string;
  children: ReactNode;
}

/** The page of an account form, which keeps in sight the group or club that it was opened from. */
export function OriginCard({ title, intro, leadsBack, from, children }: Props): ReactNode {
  const { t } = useLanguage();
  const origin = useOrigin();
  const poster = usePosterOf(from ?? origin.from);
  return (
    <SplitCard
      title={title}
      intro={poster && leadsBack ? t('auth.leadsBack') : intro}
      poster={poster}
    >
      {children}
    </SplitCard>
  );
}
