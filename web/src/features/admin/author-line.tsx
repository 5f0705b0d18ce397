import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { CLIPPED_INK, HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note } from '@/ui/section';
import type { Author } from './api/get-cases';
import { Line } from './card-parts';
import { timeAgo } from './time-ago';

/** Who made something, with what tells a newcomer from a regular. */
export function AuthorLine({ author }: { author: Author }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const ago = timeAgo(author.createdAt, useNow(), language);
  return (
    <Line>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minWidth: 0, mr: 1 }}>
        <PersonAvatar name={author.name} photo={author.photo} />
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="subtitle2" component="p" sx={CLIPPED_INK}>
            <bdi>{author.name}</bdi>
          </Typography>
          <Note>{t('admin.author.joined', { ago })}</Note>
        </Box>
      </Box>
      {author.verified ? (
        <Badge hue={HUES.good}>{t('admin.author.verified')}</Badge>
      ) : (
        <Badge>{t('admin.author.unverified')}</Badge>
      )}
      {author.operator && <Badge hue={HUES.info}>{t('admin.author.operator')}</Badge>}
      {author.disabled && <Badge hue={HUES.bad}>{t('admin.author.disabled')}</Badge>}
    </Line>
  );
}
