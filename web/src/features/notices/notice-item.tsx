import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { withoutBidiControls } from '@domain/input/visible-text';
import { isAboutGroups, noticePath, noticeText, type Notice } from '@domain/notices/notice';
import { formatStamp } from '@/lib/format-stamp';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, HAIRLINE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { lineClamp } from '@/ui/line-clamp';
import { markRead } from './api/mark-read';
import { OtherMeetings } from './other-meetings';

const Item = styled('li')(({ theme }) => ({
  position: 'relative',
  display: 'grid',
  gap: 2,
  padding: 12,
  borderTop: HAIRLINE,
  '&:hover': { backgroundColor: theme.vars.palette.action.hover },
  a: { ...theme.typography.subtitle1, color: 'inherit', textDecoration: 'none' },
  // The title's link covers the whole item.
  'a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
}));

interface Props {
  uid: string;
  notice: Notice;
  onFollow: () => void;
}

/** To be shown is to be read. It still says "New" for as long as the list stays open. */
export function NoticeItem({ uid, notice, onFollow }: Props): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const { id, createdAt } = notice;
  const [isNew] = useState(!notice.read);
  useEffect(() => {
    if (isNew) markRead(uid, id).catch(console.warn);
  }, [uid, id, isNew]);

  const text = noticeText(notice, language);
  // Older notices may quote text that would reverse the rest of their sentence.
  const [title, ...lines] = [text.title, ...text.lines].map(withoutBidiControls);
  const others = isAboutGroups(notice) && notice.others.length > 0 ? lines.pop() : undefined;
  return (
    <Item>
      <Link to={noticePath(notice)} onClick={onFollow}>
        <Box component="span" sx={lineClamp(3)}>
          {title}
        </Box>
      </Link>
      {lines.map((line) => (
        <Typography
          key={line}
          variant="body2"
          color="textSecondary"
          dir="auto"
          sx={{ ...lineClamp(4), whiteSpace: 'pre-line' }}
        >
          {line}
        </Typography>
      ))}
      {others && <OtherMeetings text={others} />}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 0.5 }}>
        {isNew && <Badge hue={ACCENT_HUE}>{t('notices.isNew')}</Badge>}
        <Typography variant="caption" color="textSecondary">
          {formatStamp(createdAt, format)}
        </Typography>
      </Box>
    </Item>
  );
}
