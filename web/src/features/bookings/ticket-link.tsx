import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { goToTicket, TICKET_LINK } from '@/entities/booking/ticket-anchor';
import { PanelButtons } from '@/entities/group/panel-parts';
import { useLanguage } from '@/locales/use-language';
import { HUES, tint } from '@/theme/tokens';
import type { TicketKind } from './booking-state';

const KIND_HUES = { booked: HUES.good, waiting: HUES.pending, requested: HUES.info };

/** In the booking panel: the news in short, and the way to the ticket. */
export function TicketLink({ kind }: { kind: TicketKind }): ReactNode {
  const { t } = useLanguage();
  const hue = KIND_HUES[kind];
  return (
    <PanelButtons {...{ [TICKET_LINK]: '' }}>
      <Button
        size="large"
        onClick={goToTicket}
        sx={{ flexDirection: 'column', py: 0.5, small: { fontWeight: 400 } }}
        style={{ color: tint(hue, 'wash'), background: tint(hue, 'ink') }}
      >
        {t(`ticket.${kind}.title`)} <small>{t(`ticket.${kind}.view`)}</small>
      </Button>
    </PanelButtons>
  );
}
