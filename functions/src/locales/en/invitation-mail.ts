/** The mail that invites someone on an organiser's list. */
export const invitationMail = {
  title: '{inviter} invites you to {club}',
  offer:
    '{club} plans its dates on {site}. Join to see them all, book your place and get the club’s news. It takes one press, and no password.',
  action: 'Open your invitation',
  decline: 'No thanks, do not invite me to this club again',
  why: 'You get this because {inviter}, an organiser of the club, gave us your address. If you do nothing, you do not become a member, and we forget the address within {days, plural, one {# day} other {# days}}.',
  personal: 'The link is for you alone and works once, so please do not pass it on.',
  stop: 'Stop invitations from every club',
} as const;
