import Button from '@mui/material/Button';
import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useAction } from '@/lib/use-action';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note } from '@/ui/section';
import { dismissCase } from './api/dismiss-case';
import type { Case } from './api/get-cases';
import { restoreCase } from './api/restore-case';
import { useRefresh } from './api/use-refresh';
import { Line } from './card-parts';
import { CaseReports } from './case-reports';
import { ContentCard } from './content-card';
import { HideButtons } from './hide-buttons';
import { timeAgo } from './time-ago';

export function CaseCard({ reported }: { reported: Case }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const now = useNow();
  const refresh = useRefresh();
  const { _id, kind, state, content, activeAt, note } = reported;
  const hidden = state === 'hidden';

  const dismiss = useAction(async () => {
    await dismissCase(_id);
    await refresh();
    toast.success(t('admin.dismiss.done'));
  }, t('admin.dismiss.failed'));

  const restore = useAction(async () => {
    await restoreCase(_id);
    await refresh();
    toast.success(t(content ? 'admin.restore.done' : 'admin.restore.closed'));
  }, t('admin.restore.failed'));

  const hiddenWith = kind === 'picture' ? 'pictureHiddenWith' : 'hiddenWith';
  const marks = (
    <>
      {content?.hidden && (
        <Badge hue={HUES.bad}>{t(`admin.content.${hidden ? 'hidden' : hiddenWith}`)}</Badge>
      )}
      <Note>{timeAgo(activeAt, now, language)}</Note>
    </>
  );
  return (
    <ContentCard subject={reported} marks={marks}>
      <CaseReports reported={reported} />
      {note && <Note>{t('admin.reports.note', { note })}</Note>}
      <Line sx={{ '&:empty': { display: 'none' } }}>
        {state === 'open' && (
          <Button
            variant="outlined"
            startIcon={<Check size={18} />}
            loading={dismiss.busy}
            onClick={() => dismiss.run()}
          >
            {t('admin.dismiss.action')}
          </Button>
        )}
        {hidden && (
          <Button
            variant="outlined"
            startIcon={content ? <Undo2 size={18} /> : <Check size={18} />}
            loading={restore.busy}
            onClick={() => restore.run()}
          >
            {t(content ? 'admin.restore.action' : 'admin.restore.close')}
          </Button>
        )}
        <HideButtons subject={reported} hidden={hidden} />
      </Line>
    </ContentCard>
  );
}
