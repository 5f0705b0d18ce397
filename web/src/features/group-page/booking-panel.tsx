import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import {
  TICKET_ID,
  TICKET_IN_VIEW,
  TICKET_LINK,
  WITH_TICKET,
} from '@/entities/booking/ticket-anchor';
import { useLanguage } from '@/locales/use-language';
import { BOTTOM_BAR_PROPERTY, HAIRLINE, LOW_WINDOW_PX, RADIUS } from '@/theme/tokens';
import { focusFallback } from '@/ui/keep-focus';

/** A panel that has nothing but its meter and the way to the ticket. */
const ONLY_LEADS_TO_TICKET = `&:has(> [${TICKET_LINK}]:nth-child(2):last-child)`;

const Panel = styled('section')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '16px 32px',
  // As high without a button as with one, which comes only once the viewer is known.
  minHeight: 94,
  padding: '20px 24px',
  border: HAIRLINE,
  borderRadius: RADIUS.surface,
  backgroundColor: theme.vars.palette.background.paper,
  // As a card, it lies right above the ticket.
  [`${theme.breakpoints.up('md')}, (height < ${LOW_WINDOW_PX}px)`]: {
    [`${WITH_TICKET} ${ONLY_LEADS_TO_TICKET}, ${WITH_TICKET} & > [${TICKET_LINK}]`]: {
      display: 'none',
    },
  },
  [`${theme.breakpoints.down('md')} and (min-height: ${LOW_WINDOW_PX}px)`]: {
    position: 'fixed',
    inset: 'auto 0 0',
    zIndex: theme.zIndex.appBar,
    gap: '10px 16px',
    minHeight: 77,
    padding: '12px 16px',
    borderWidth: '1px 0 0',
    borderRadius: 0,
    outlineOffset: -2,
    boxShadow: '0 -8px 24px -16px rgb(30 20 50 / 0.3)',
    [`main:has(#${TICKET_ID}[${TICKET_IN_VIEW}]) ${ONLY_LEADS_TO_TICKET}`]: {
      translate: '0 100%',
      visibility: 'hidden',
      transition: 'translate 200ms, visibility 200ms',
    },
  },
}));

const Meter = styled('div')({ flex: '1 1 4rem', whiteSpace: 'nowrap' });

/** Tells the page how much the panel covers while it is a bar, so that the page can make room. */
function reportHeight(panel: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    const covered = getComputedStyle(panel).position === 'fixed' ? panel.offsetHeight : 0;
    style.setProperty(BOTTOM_BAR_PROPERTY, `${covered}px`);
  });
  observer.observe(panel);
  return () => {
    observer.disconnect();
    style.removeProperty(BOTTOM_BAR_PROPERTY);
  };
}

/** A bar along the bottom of an upright phone, and a card in the page anywhere else. */
export function BookingPanel({
  meter,
  action,
}: {
  meter: ReactNode;
  /** Made of the parts in panel-parts.ts. */
  action: ReactNode;
}): ReactNode {
  const { t } = useLanguage();
  return (
    <Panel ref={reportHeight} aria-label={t('group.booking')} tabIndex={-1} {...focusFallback}>
      <Meter>{meter}</Meter>
      {action}
    </Panel>
  );
}
