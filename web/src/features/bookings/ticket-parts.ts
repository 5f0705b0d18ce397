import { styled } from '@mui/material/styles';
import { HAIRLINE, HUES, RADIUS, tint, type Hue } from '@/theme/tokens';

const NOTCH = 20;

const outline = (hue: Hue) => ({
  '--ticket-ink': tint(hue, 'ink'),
  '--ticket-wash': tint(hue, 'wash'),
  border: `1px dashed ${tint(hue, 'ground')}`,
  '> header': { color: 'var(--ticket-ink)', background: 'var(--ticket-wash)' },
});

/** A ticket is solid and green. The card of someone who waits is the outline of one, in amber, and that of a request in the accent. */
export const TicketCard = styled('section')(({ theme }) => ({
  '--ticket-ink': tint(HUES.good, 'ink'),
  '--ticket-wash': tint(HUES.good, 'wash'),
  '--ticket-padding': '16px',
  [theme.breakpoints.up('sm')]: { '--ticket-padding': '24px' },
  border: HAIRLINE,
  borderRadius: RADIUS.surface,
  backgroundColor: theme.vars.palette.background.paper,
  '> header': {
    color: 'var(--ticket-wash)',
    background: `linear-gradient(110deg, var(--ticket-ink) 30%, ${tint(HUES.good + 45, 'ink')})`,
  },
  '&[data-kind="waiting"]': outline(HUES.pending),
  '&[data-kind="requested"]': outline(HUES.info),
}));

export const TicketHead = styled('header')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: '10px 16px',
  padding: 'var(--ticket-padding)',
  borderRadius: `calc(${RADIUS.surface} - 1px) calc(${RADIUS.surface} - 1px) 0 0`,
});

export const TicketBody = styled('div')({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 20,
  padding: 'var(--ticket-padding)',
});

/** In columns where the ticket is as wide as the dashboard. */
export const TicketFacts = styled('ul')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 19rem), 1fr))',
  gap: '16px 24px',
  margin: 0,
  padding: 0,
});

export const TicketButtons = styled('div')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  '&:empty': { display: 'none' },
  [theme.breakpoints.down('sm')]: { '> *': { flexGrow: 1 } },
}));

/** Below the perforation, which has a notch at each end. */
export const TicketStub = styled(TicketButtons)(({ theme }) => ({
  position: 'relative',
  padding: '16px var(--ticket-padding)',
  borderTop: `2px dashed ${theme.vars.palette.divider}`,
  '&::before, &::after': {
    content: '""',
    position: 'absolute',
    top: -NOTCH / 2 - 1,
    width: NOTCH / 2,
    height: NOTCH,
    border: HAIRLINE,
    backgroundColor: theme.vars.palette.background.default,
  },
  '&::before': { left: -1, borderLeft: 0, borderRadius: `0 ${NOTCH}px ${NOTCH}px 0` },
  '&::after': { right: -1, borderRight: 0, borderRadius: `${NOTCH}px 0 0 ${NOTCH}px` },
}));
