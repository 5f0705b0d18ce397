import Button from '@mui/material/Button';
import { Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatStamp } from '@/lib/format-stamp';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { PagedList } from '@/ui/paged-list';
import { Note } from '@/ui/section';
import { useContactMessages, type ContactMessage } from './api/get-contact-messages';
import { CardsSkeleton, Column, ItemCard, Line, WorkList, Written } from './card-parts';
import { JobFailure, RetryButton } from './job-failure';

/** Encoded, so that a typed address cannot add recipients or text to the answer. */
const mailtoOf = (email: string) => `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

function Delivery({ sentAt, job }: Pick<ContactMessage, 'sentAt' | 'job'>): ReactNode {
  const { t } = useLanguage();
  if (job) return <Badge hue={HUES.bad}>{t('admin.messages.failing')}</Badge>;
  if (sentAt) return <Badge hue={HUES.good}>{t('admin.messages.sent')}</Badge>;
  return <Badge>{t('admin.messages.unsent')}</Badge>;
}

function MessageCard({ contact }: { contact: ContactMessage }): ReactNode {
  const { t, format } = useLanguage();
  const { name, email, message, createdAt, sentAt, job } = contact;
  const marks = (
    <>
      <Delivery sentAt={sentAt} job={job} />
      <Note>{formatStamp(new Date(createdAt), format)}</Note>
    </>
  );
  return (
    <ItemCard title={name} marks={marks}>
      <Written text={message} />
      {job && <JobFailure job={job} />}
      <Line>
        {job && <RetryButton job={job} />}
        {email && (
          <>
            <Button variant="outlined" href={mailtoOf(email)} startIcon={<Reply size={18} />}>
              {t('admin.messages.reply')}
            </Button>
            <Note>{email}</Note>
          </>
        )}
      </Line>
    </ItemCard>
  );
}

export function MessagesSection(): ReactNode {
  const { t } = useLanguage();
  return (
    <WorkList>
      <PagedList
        list={useContactMessages()}
        loading={<CardsSkeleton height={200} />}
        failureTitle={t('admin.messages.failed')}
        empty={
          <EmptyState
            picture="welcome"
            title={t('admin.messages.empty')}
            text={t('admin.messages.emptyText')}
          />
        }
      >
        {(messages) => (
          <Column>
            {messages.map((contact) => (
              <MessageCard key={contact._id} contact={contact} />
            ))}
          </Column>
        )}
      </PagedList>
    </WorkList>
  );
}
