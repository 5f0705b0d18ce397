import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { lazy, useState, type ReactNode } from 'react';
import { FaceRow } from '@/entities/person/face-row';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import { RetryNotice } from '@/ui/retry-notice';
import { Note } from '@/ui/section';
import { FACES_AT_FIRST, useFaces } from './api/watch-faces';
import { GoingFrame, type GoingProps } from './going-frame';
import { namePeople } from './name-people';

const FacesDialog = lazy(async () => ({ default: (await import('./faces-dialog')).FacesDialog }));

/** The first of those going, for someone who may see them. */
export function Faces({ children, ...going }: GoingProps & { children: ReactNode }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { group } = going;
  const { data, error, retry } = useFaces(group.id);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const faces = data?.items.slice(0, FACES_AT_FIRST) ?? [];

  function seeEveryone(): void {
    if (data?.items.length === faces.length) data.showMore?.();
    setOpen(true);
  }

  const seeAll = faces.length > 0 && (
    <Button
      size="small"
      aria-label={t('going.seeAllLabel')}
      onClick={seeEveryone}
      sx={{ mr: -1.75 }}
    >
      {t('going.seeAll')}
    </Button>
  );
  return (
    <GoingFrame {...going} action={seeAll}>
      {error && <RetryNotice text={t('going.failed')} onRetry={retry} />}
      {!error && !data && <Skeleton variant="rounded" height={71} />}
      {data && faces.length === 0 && <Note>{t('going.noneShown')}</Note>}
      {faces.length > 0 && (
        <>
          <FaceRow people={faces} size={40} />
          <Typography variant="body2">{namePeople(faces, group.bookedCount, language)}</Typography>
        </>
      )}
      {children}
      {open && data && (
        <LazyPart onFailure={close}>
          <FacesDialog group={group} faces={data} onClose={close} />
        </LazyPart>
      )}
    </GoingFrame>
  );
}
