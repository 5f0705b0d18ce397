import { hasOpened } from '@domain/groups/admission';
import { groupStatus, placesLeft } from '@domain/groups/group';
import type { MailLink } from './api/get-link';

/** What stops a link from booking or joining. It still signs its owner in. */
const OBSTACLES = [
  'booked',
  'waitlisted',
  'requested',
  'notOpen',
  'calledOff',
  'started',
  'groupGone',
  'clubGone',
] as const;

type Obstacle = (typeof OBSTACLES)[number];

/** Offers that ask for a place. `behind` is behind requests that are being settled. */
const REQUESTS = ['draw', 'approval', 'behind'] as const;

/** What a press on an open link is expected to do. */
export type Offer =
  | 'held'
  | 'book'
  | 'waitlist'
  | (typeof REQUESTS)[number]
  | 'join'
  | 'apply'
  | 'accept'
  | 'signIn'
  | Obstacle;

export function isObstacle(offer: Offer): offer is Obstacle {
  return OBSTACLES.some((obstacle) => obstacle === offer);
}

/** Whether whoever presses it accepts a turn in the line, if there is no room. */
export function mayEndInLine(offer: Offer): boolean {
  return offer === 'waitlist' || REQUESTS.some((request) => request === offer);
}

export function offerOf(link: MailLink, now: Date): Offer {
  const { purpose, group, club, guests, heldUntil, person } = link;
  if (purpose === 'sign-in') return 'signIn';
  if (purpose === 'join' || purpose === 'invitation') {
    if (!club) return 'clubGone';
    if (link.invitedAs) return 'accept';
    return club.joining === 'open' ? 'join' : 'apply';
  }
  if (!group) return 'groupGone';
  const timed = { ...group, startsAt: new Date(group.startsAt) };
  const status = groupStatus(timed, now);
  if (status !== 'upcoming') return status === 'called-off' ? 'calledOff' : 'started';
  if (person?.status) return person.status;
  if (!hasOpened(timed, now)) return 'notOpen';
  if (group.drawAt) return new Date(group.drawAt) > now ? 'draw' : 'behind';
  if (group.admission === 'approval') return 'approval';
  if (group.requestCount > 0) return 'behind';
  // After a hold has lapsed on this page, the count still has its places, and so says nothing.
  if (heldUntil) return new Date(heldUntil) > now ? 'held' : 'book';
  return 1 + guests > placesLeft(group) ? 'waitlist' : 'book';
}

/** An invitation joins a verified account without signing it in, since it may have been forwarded. */
export function onlyJoins({ purpose, person }: MailLink): boolean {
  return purpose === 'invitation' && person?.account === 'verified' && !person.isCaller;
}
