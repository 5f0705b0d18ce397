/** The id of the ticket on a group's page. */
export const TICKET_ID = 'ticket';

/** Selects a page that shows it. The ticket's code comes late, so only CSS knows just when. */
export const WITH_TICKET = `main:has(#${TICKET_ID})`;

/** A style for what the ticket says or offers too. */
export const REPLACED_BY_TICKET = { [`${WITH_TICKET} &`]: { display: 'none' } } as const;

/** The attribute of the button that leads to the ticket. */
export const TICKET_LINK = 'data-ticket-link';

/** The attribute that the ticket has while its top is on the screen. */
export const TICKET_IN_VIEW = 'data-in-view';

/** Puts the focus on the ticket, and scrolls to it unless all of it shows. */
export function goToTicket(): void {
  const ticket = document.getElementById(TICKET_ID);
  if (!ticket) return;
  ticket.focus({ preventScroll: true });
  const { top, bottom } = ticket.getBoundingClientRect();
  const block = top >= 0 && bottom <= innerHeight ? 'nearest' : 'start';
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  ticket.scrollIntoView({ block, behavior: calm ? 'instant' : 'smooth' });
}
