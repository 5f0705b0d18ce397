import { useMemo } from 'react';
import { announcementSchema, type Announcement } from '@domain/groups/announcement';
import { DOCUMENTS } from '@domain/storage/documents';
import { QUERIES } from '@domain/storage/queries';
import { queryOf } from '@/lib/firebase/query';
import { watchPage } from '@/lib/firebase/watch';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLivePages } from '@/lib/live/use-live-pages';

interface Options {
  /** Someone who is waiting may read only those that were meant for the line too. */
  waiting?: boolean;
  pageSize?: number;
}

/** A group's announcements, latest first. The rules refuse all but its organisers and active members. */
export function useAnnouncements(
  groupId: string,
  { waiting, pageSize }: Options = {},
): Live<Paged<Announcement>> {
  return useLivePages(
    useMemo(() => {
      const group = DOCUMENTS.group(groupId);
      const readable = waiting
        ? queryOf(QUERIES.announcementsToWaiting, { includeWaiting: true }, group)
        : queryOf(QUERIES.announcements, {}, group);
      return watchPage(readable, announcementSchema, pageSize);
    }, [groupId, waiting, pageSize]),
  );
}
