import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatStamp } from '@/lib/format-stamp';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { Callout } from './callout';
import { focusFallback, keepFocus } from './keep-focus';
import { RetryNotice } from './retry-notice';

interface Message {
  id: string;
  text: string;
  createdAt: Date;
}

interface Props {
  title: string;
  list: Live<Paged<Message>>;
  /** A control beside each message. */
  action?: (message: Message) => ReactNode;
}

/** What organisers have written, or nothing while there is none. */
export function Announcements({ title, list, action }: Props): ReactNode {
  const { t, format } = useLanguage();
  const { data, error, retry } = list;
  if (error) return <RetryNotice text={t('announcements.failed')} onRetry={retry} />;
  if (!data?.items.length) return null;

  const more = data.showMore && (
    <Button size="small" variant="outlined" loading={data.loadingMore} onClick={data.showMore}>
      {t('announcements.earlier')}
    </Button>
  );
  return (
    <Callout icon={Megaphone} title={title} footer={more}>
      <Box
        component="ul"
        aria-label={title}
        {...(action && { ref: keepFocus, tabIndex: -1, ...focusFallback })}
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2, m: 0, p: 0, outline: 'none' }}
      >
        {data.items.map((message) => (
          <Box component="li" key={message.id} sx={{ display: 'flex', alignItems: 'start' }}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography color="textPrimary" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
                {message.text}
              </Typography>
              <Typography variant="caption">{formatStamp(message.createdAt, format)}</Typography>
            </Box>
            {action?.(message)}
          </Box>
        ))}
      </Box>
    </Callout>
  );
}
