import Box from '@mui/material/Box';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { missedOutCount } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { Note } from '@/ui/section';

export function OfferAnotherDate({ group }: { group: Group }): ReactNode {
  const { t, format } = useLanguage();
  const { id, calledOff, offeredAt, timeZone } = group;
  const count = missedOutCount(group);
  if (calledOff || (count === 0 && !offeredAt)) return null;
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '8px 16px',
        a: { flex: { xs: 'auto', sm: 'none' } },
      }}
    >
      {count > 0 && (
        <LinkButton
          to={paths.offerAnotherDate(id)}
          variant="outlined"
          size="small"
          startIcon={<CalendarPlus size={18} />}
        >
          {t('requests.overflow.offer', { count })}
        </LinkButton>
      )}
      {offeredAt && (
        <Note>
          {t('requests.overflow.offered', { moment: format.moment(offeredAt, timeZone) })}
        </Note>
      )}
    </Box>
  );
}
