import Button from '@mui/material/Button';
import { CalendarPlus } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { LazyPart } from '@/ui/lazy-part';
import { calendarWording as wording } from '@/wording/calendar';

const CalendarMenu = lazy(async () => ({
  default: (await import('./calendar-menu')).CalendarMenu,
}));

export function AddToCalendar({ group }: { group: Group }): ReactNode {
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
        {wording.add}
      </Button>
      {anchor && (
        <LazyPart onFailure={() => setAnchor(null)}>
          <CalendarMenu group={group} anchor={anchor} onClose={() => setAnchor(null)} />
        </LazyPart>
      )}
    </>
  );
}
