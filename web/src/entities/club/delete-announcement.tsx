import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { ClubAnnouncement } from '@domain/clubs/club';
import { formatStamp } from '@/lib/format-stamp';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { RowAction } from '@/ui/row-action';
import { deleteClubAnnouncement } from './api/delete-club-announcement';

interface Props {
  clubId: string;
  announcement: ClubAnnouncement;
}

export function DeleteAnnouncement({ clubId, announcement }: Props): ReactNode {
  const { t, format } = useLanguage();
  const [asking, setAsking] = useState(false);
  const deleting = useAction(async () => {
    await deleteClubAnnouncement(clubId, announcement.id);
    setAsking(false);
    toast.success(t('clubPage.announcements.delete.done'));
  }, t('clubPage.announcements.delete.failed'));
  const date = formatStamp(announcement.createdAt, format);

  return (
    <>
      <RowAction
        label={t('clubPage.announcements.delete.open', { date })}
        icon={Trash2}
        onClick={() => setAsking(true)}
      />
      <ConfirmDialog
        open={asking}
        title={t('clubPage.announcements.delete.title')}
        text={t('clubPage.announcements.delete.text')}
        confirmLabel={t('clubPage.announcements.delete.confirm')}
        busy={deleting.busy}
        onConfirm={deleting.run}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
