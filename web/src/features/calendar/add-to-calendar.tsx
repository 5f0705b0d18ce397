import Button from '@mui/material/Button';
import { CalendarPlus } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';

const CalendarMenu = lazy(async () => ({
  default: (await import('./calendar-menu')).CalendarMenu,
}));

export function AddToCalendar({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        variant="outlined"
        size="small"
        startIcon={<CalendarPlus size={18} />}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t('calendar.add')}
      </Button>
      {anchor && (
        <LazyPart onFailure={() => setAnchor(null)}>
          <CalendarMenu group={group} anchor={anchor} onClose={() => setAnchor(null)} />
        </LazyPart>
      )}
    </>
  );
}
