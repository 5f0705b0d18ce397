import { useMemo, type ReactNode } from 'react';
import { useLivePages } from '@/lib/live/use-live-pages';
import { useLanguage } from '@/locales/use-language';
import { Announcements } from '@/ui/announcements';
import { watchClubAnnouncements } from './api/watch-club-announcements';
import { DeleteAnnouncement } from './delete-announcement';

const AT_A_TIME = 2;

interface Props {
  clubId: string;
  mayDelete: boolean;
}

/** Show it only to a member: the rules refuse anyone else. */
export function ClubAnnouncements({ clubId, mayDelete }: Props): ReactNode {
  const { t } = useLanguage();
  const list = useLivePages(useMemo(() => watchClubAnnouncements(clubId, AT_A_TIME), [clubId]));
  return (
    <Announcements
      title={t('clubPage.announcements.title')}
      list={list}
      action={
        mayDelete ? (one) => <DeleteAnnouncement clubId={clubId} announcement={one} /> : undefined
      }
    />
  );
}
