import { api } from '@/lib/api/client';

export async function deleteClubAnnouncement(id: string, announcementId: string): Promise<void> {
  await api('DELETE /clubs/{id}/announcements/{announcementId}', {
    params: { id, announcementId },
  });
}
