import Button from '@mui/material/Button';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Group } from '@domain/groups/group';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { focusFallback } from '@/ui/keep-focus';
import { setShowGoing } from './api/set-show-going';

/** For an organiser. In a series it changes this date only. */
export function ShowGoingButton({ group }: { group: Group }): ReactNode {
  const { id, showGoing, seriesId } = group;
  const scope = seriesId ? 'date' : 'group';
  const { t } = useLanguage();
  const change = useAction(async () => {
    await setShowGoing(id, !showGoing);
    toast.success(t(showGoing ? 'going.turnedOff' : 'going.turnedOn'), { id: 'show-going' });
  }, t('going.notChanged'));
  return (
    <Button
      {...focusFallback}
      size="small"
      startIcon={showGoing ? <EyeOff size={16} /> : <Eye size={16} />}
      loading={change.busy}
      onClick={() => change.run()}
      sx={{ justifySelf: 'start', ml: -1.25, color: 'text.secondary' }}
    >
      {t(`going.${showGoing ? 'turnOff' : 'turnOn'}.${scope}`)}
    </Button>
  );
}
