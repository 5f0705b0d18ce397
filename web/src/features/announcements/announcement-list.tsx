import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { Announcements } from '@/ui/announcements';
import { useAnnouncements } from './api/watch-announcements';

const AT_A_TIME = 3;

interface Props {
  groupId: string;
  waiting: boolean;
}

/** Show it only to an organiser or an active member: the rules refuse anyone else. */
export function AnnouncementList({ groupId, waiting }: Props): ReactNode {
  const { t } = useLanguage();
  const list = useAnnouncements(groupId, { waiting, pageSize: AT_A_TIME });
  return <Announcements title={t('announcements.title')} list={list} />;
}
