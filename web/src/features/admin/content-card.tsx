import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Translate } from '@domain/language/messages';
import type { CaseKind } from '@domain/moderation/case';
import { useLanguage } from '@/locales/use-language';
import { HUES, RADIUS } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Photo } from '@/ui/photo';
import { Note } from '@/ui/section';
import type { Case, Content } from './api/get-cases';
import { AuthorLine } from './author-line';
import { ItemCard, Written } from './card-parts';

type Subject = Pick<Case, 'kind' | 'content' | 'author'>;

export type ShownKind = CaseKind | 'series';

export function shownKind({ kind, content }: Subject): ShownKind {
  return kind === 'group' && content?.date && content.date.meetings > 1 ? 'series' : kind;
}

function titleOf({ kind, content }: Subject, t: Translate): string {
  if (!content) return t('admin.content.deleted');
  if (kind === 'message') return t('admin.content.message', { title: content.title });
  return kind === 'picture' ? t('admin.content.picture') : content.title;
}

/** Whole, because what is wrong with it may be at its edge. */
function WholePicture({ src, width }: { src: string; width: number }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      role="img"
      aria-label={t('admin.content.image')}
      sx={{
        position: 'relative',
        display: 'grid',
        placeItems: 'center',
        flex: { xs: '100%', sm: `0 1 ${width}px` },
        aspectRatio: '16 / 9',
        overflow: 'hidden',
        borderRadius: RADIUS.control,
        bgcolor: 'action.hover',
        '&& img': { objectFit: 'contain', bgcolor: 'transparent' },
      }}
    >
      <Photo src={src} fallback={<Note>{t('admin.content.deadImage')}</Note>} />
    </Box>
  );
}

function Body({ kind, content }: { kind: CaseKind; content: Content }): ReactNode {
  const { t, format } = useLanguage();
  const { date, location, text, imageUrl } = content;
  const moment = date && format.moment(new Date(date.startsAt), date.timeZone);
  const count = date?.meetings ?? 1;
  const hasWords = Boolean(moment ?? (location || text));
  if (!hasWords && !imageUrl) return null;

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: 2 }}>
      {hasWords && (
        <Box sx={{ flex: '1 1 18rem', minWidth: 0, '> p + div': { mt: 1 } }}>
          {moment && (
            <Note>{count > 1 ? t('admin.content.series', { moment, count }) : moment}</Note>
          )}
          {location && (
            <Note>
              <bdi>{location}</bdi>
            </Note>
          )}
          {text && <Written text={text} />}
        </Box>
      )}
      {imageUrl && <WholePicture src={imageUrl} width={kind === 'picture' ? 420 : 220} />}
    </Box>
  );
}

interface Props {
  subject: Subject;
  /** Beside its kind. */
  marks: ReactNode;
  heading?: 'h2' | 'h3';
  children: ReactNode;
}

/** A thing that an operator is to judge, as its author made it, and who that is. */
export function ContentCard({ subject, marks, heading, children }: Props): ReactNode {
  const { t } = useLanguage();
  const { kind, content, author } = subject;
  const title = titleOf(subject, t);
  const linked = content?.path && (
    <Link component={RouterLink} to={content.path} color="inherit">
      {title}
    </Link>
  );
  return (
    <ItemCard
      heading={heading}
      title={linked ?? title}
      marks={
        <>
          <Badge hue={HUES.info}>{t(`admin.kinds.${shownKind(subject)}`)}</Badge>
          {marks}
        </>
      }
    >
      {content && <Body kind={kind} content={content} />}
      {author ? <AuthorLine author={author} /> : content && <Note>{t('admin.author.gone')}</Note>}
      {author && content?.clubName && (
        <Note>{t('admin.author.inClub', { club: content.clubName })}</Note>
      )}
      {children}
    </ItemCard>
  );
}
