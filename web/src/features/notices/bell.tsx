import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import { Bell as BellIcon } from 'lucide-react';
import { lazy, useMemo, useState, type ReactNode } from 'react';
import { useLive } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { LazyPart } from '@/ui/lazy-part';
import { MOST_COUNTED, watchUnreadCount } from './api/watch-unread-count';

const NoticeList = lazy(async () => ({ default: (await import('./notice-list')).NoticeList }));

const Count = styled('span')(({ theme }) => ({
  position: 'absolute',
  top: 4,
  left: 22,
  minWidth: 18,
  padding: '0 4px',
  borderRadius: RADIUS.pill,
  color: theme.vars.palette.primary.contrastText,
  backgroundColor: theme.vars.palette.primary.main,
  font: `700 0.6875rem/18px ${theme.typography.fontFamily}`,
  whiteSpace: 'nowrap',
}));

export function Bell({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const { data: unread = 0 } = useLive(useMemo(() => watchUnreadCount(uid), [uid]));
  const count = unread > MOST_COUNTED ? `${MOST_COUNTED}+` : String(unread);

  return (
    <>
      <IconButton
        aria-label={unread > 0 ? t('layout.bell.unread', { count }) : t('layout.bell.title')}
        aria-haspopup="dialog"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <BellIcon size={20} />
        {unread > 0 && <Count>{count}</Count>}
      </IconButton>
      {anchor && (
        <LazyPart onFailure={() => setAnchor(null)}>
          <NoticeList uid={uid} anchor={anchor} onClose={() => setAnchor(null)} />
        </LazyPart>
      )}
    </>
  );
}
