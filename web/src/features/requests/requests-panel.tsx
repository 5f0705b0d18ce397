import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { takesRequests } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { Fold } from '@/ui/fold';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { ComingDraw } from './coming-draw';
import { DrawOrder } from './draw-order';
import { RequestList } from './request-list';

/** For an organiser: the requests of a group that takes them, and its draw. */
export function RequestsPanel({ group, filter }: { group: Group; filter: string }): ReactNode {
  const { t } = useLanguage();
  const { admission, draw, drawAt, calledOff, requestCount: count } = group;
  // Whoever watches it being drawn sees the order. On other visits the door list matters more.
  const [watchedDraw] = useState(draw === null);
  if (!takesRequests(group) && !draw) return null;
  const listed = admission === 'approval' || (calledOff && count > 0);

  return (
    <Stack
      ref={keepFocus}
      spacing={2}
      tabIndex={-1}
      {...focusFallback}
      sx={{ outline: 'none', '&:empty': { display: 'none' } }}
    >
      {listed && <RequestList group={group} filter={filter} />}
      {drawAt && <ComingDraw group={group} drawAt={drawAt} filter={filter} />}
      {!listed && !drawAt && count > 0 && (
        <Alert severity="info" role="status">
          {t('requests.beingPlaced', { count })}
        </Alert>
      )}
      {draw && (
        <Fold title={t('requests.draw.order')} openAtFirst={watchedDraw}>
          <DrawOrder group={group} draw={draw} filter={filter} />
        </Fold>
      )}
    </Stack>
  );
}
