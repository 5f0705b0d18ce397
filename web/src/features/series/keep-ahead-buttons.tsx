import Button from '@mui/material/Button';
import { Repeat } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Series } from '@domain/series/series';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { setKeepAhead } from './api/set-keep-ahead';
import { KeepAheadDialog } from './keep-ahead-dialog';

/** Starts, changes and stops a series' adding of dates by itself. */
export function KeepAheadButtons({ series }: { series: Series }): ReactNode {
  const { t } = useLanguage();
  const [changing, setChanging] = useState(false);
  const going = series.keepAhead > 0;
  const stop = useAction(async () => {
    await setKeepAhead(series.id, 0);
    toast.success(t('manage.series.keepAhead.stopped'));
  }, t('manage.series.keepAhead.stopFailed'));

  return (
    <>
      <Button
        variant="outlined"
        size="small"
        startIcon={<Repeat size={18} />}
        onClick={() => setChanging(true)}
      >
        {t(`manage.series.keepAhead.${going ? 'change' : 'start'}`)}
      </Button>
      {going && (
        <Button variant="outlined" size="small" loading={stop.busy} onClick={stop.run}>
          {t('manage.series.keepAhead.stop')}
        </Button>
      )}
      {changing && <KeepAheadDialog series={series} onClose={() => setChanging(false)} />}
    </>
  );
}
