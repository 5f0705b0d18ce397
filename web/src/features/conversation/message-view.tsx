import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { Ellipsis } from 'lucide-react';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import type { Message } from '@domain/conversation/message';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { formatStamp } from '@/lib/format-stamp';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Folded } from '@/ui/folded';
import { LazyPart } from '@/ui/lazy-part';
import type { Scene } from './scene';
import { sentAt } from './sent-at';

const MessageMenu = lazy(async () => ({ default: (await import('./message-menu')).MessageMenu }));

const BYLINE = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 1,
  minHeight: 24,
  pr: 4.5,
};

interface Props {
  scene: Scene;
  message: Message;
  onReply: (to: Message) => void;
}

export function MessageView({ scene, message, onReply }: Props): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const { userName, userPhoto, createdAt } = message;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  const { onShown } = scene;
  useEffect(() => onShown(message), [onShown, message]);

  return (
    <Box sx={{ position: 'relative', display: 'flex', gap: 1.5 }}>
      <PersonAvatar name={userName} photo={userPhoto} size={message.replyTo ? 28 : 36} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box sx={BYLINE}>
          <Typography variant="subtitle2" component="p" dir="auto" noWrap>
            {userName}
          </Typography>
          {message.byOrganiser && <Badge hue={ACCENT_HUE}>{t('conversation.organiser')}</Badge>}
          <Typography
            component="time"
            variant="caption"
            color="textSecondary"
            dateTime={createdAt.toISOString()}
            title={formatStamp(createdAt, format)}
          >
            {sentAt(createdAt, scene.now, browserTimeZone(), language)}
          </Typography>
        </Box>
        <Folded text={message.text} lines={10}>
          {/* With `plaintext`, each paragraph takes the direction of its own script. */}
          <Typography
            dir="auto"
            sx={{ mt: 0.25, lineHeight: 1.5, whiteSpace: 'pre-line', unicodeBidi: 'plaintext' }}
          >
            {message.text}
          </Typography>
        </Folded>
      </Box>
      <IconButton
        aria-label={t('conversation.options', { name: userName })}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ position: 'absolute', top: -10, right: -10, color: 'text.secondary' }}
      >
        <Ellipsis size={18} />
      </IconButton>
      {anchor && (
        <LazyPart onFailure={close}>
          <MessageMenu
            scene={scene}
            message={message}
            anchor={anchor}
            onReply={() => onReply(message)}
            onClose={close}
          />
        </LazyPart>
      )}
    </Box>
  );
}
