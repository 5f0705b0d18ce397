import Card from '@mui/material/Card';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Announcement } from '@domain/groups/announcement';
import type { Group } from '@domain/groups/group';
import { formatStamp } from '@/lib/format-stamp';
import { useLanguage } from '@/locales/use-language';
import { PagedList } from '@/ui/paged-list';
import { Rows } from '@/ui/rows';
import { Note, Section } from '@/ui/section';
import { AnnouncementForm } from './announcement-form';
import { useAnnouncements } from './api/watch-announcements';

function Sent({ group, sent }: { group: Group; sent: Announcement }): ReactNode {
  const { text, includeWaiting, createdAt } = sent;
  const everyone = group.admission === 'first-come' ? 'toAll' : 'toAllAndAsking';
  const { t, format } = useLanguage();
  return (
    <li>
      <Stack spacing={0.5} sx={{ py: 0.5 }}>
        <Typography dir="auto" sx={{ whiteSpace: 'pre-line' }}>
          {text}
        </Typography>
        <Note>
          {includeWaiting ? t(`manage.announce.${everyone}`) : t('manage.announce.toBooked')} ·{' '}
          {formatStamp(createdAt, format)}
        </Note>
      </Stack>
    </li>
  );
}

export function AnnouncementsPanel({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const sent = useAnnouncements(group.id);

  return (
    <Stack spacing={2}>
      <Card sx={{ p: { xs: 2, sm: 2.5 } }}>
        <AnnouncementForm group={group} />
      </Card>
      <Section title={t('manage.announce.sent')}>
        <PagedList
          list={sent}
          loading={<Skeleton />}
          empty={<Note>{t('manage.announce.none')}</Note>}
          failureTitle={t('manage.announce.failed')}
        >
          {(items) => (
            <Rows>
              {items.map((item) => (
                <Sent key={item.id} group={group} sent={item} />
              ))}
            </Rows>
          )}
        </PagedList>
      </Section>
    </Stack>
  );
}
