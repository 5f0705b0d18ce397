import { groupStatus, placesLeft } from '@domain/groups/group';
import type { MailLink } from './api/get-link';

/** What stops a link from booking or joining. It still signs its owner in. */
const OBSTACLES = [
  'booked',
  'waitlisted',
  'calledOff',
  'started',
  'groupGone',
  'clubGone',
] as const;

type Obstacle = (typeof OBSTACLES)[number];

/** What a press on an open link is expected to do. */
export type Offer =
  'held' | 'book' | 'waitlist' | 'join' | 'apply' | 'accept' | 'signIn' | Obstacle;

export function isObstacle(offer: Offer): offer is Obstacle {
  return OBSTACLES.some((obstacle) => obstacle === offer);
}

export function offerOf(link: MailLink, now: Date): Offer {
  const { purpose, group, club, guests, heldUntil, person } = link;
  if (purpose === 'sign-in') return 'signIn';
  if (purpose === 'join') {
    if (!club) return 'clubGone';
    if (link.invitedAs) return 'accept';
    return club.joining === 'open' ? 'join' : 'apply';
  }
  if (!group) return 'groupGone';
  const status = groupStatus({ ...group, startsAt: new Date(group.startsAt) }, now);
  if (status !== 'upcoming') return status === 'called-off' ? 'calledOff' : 'started';
  if (person?.status) return person.status;
  // After a hold has lapsed on this page, the count still has its places, and so says nothing.
  if (heldUntil) return new Date(heldUntil) > now ? 'held' : 'book';
  return 1 + guests > placesLeft(group) ? 'waitlist' : 'book';
}
