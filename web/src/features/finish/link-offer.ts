import { groupStatus, placesLeft } from '@domain/groups/group';
import type { MailLink } from './api/get-link';

/** What stops a link from booking or joining. It still signs its owner in. */
const OBSTACLES = ['calledOff', 'started', 'groupGone', 'clubGone'] as const;

type Obstacle = (typeof OBSTACLES)[number];

/** What a press on an open link is expected to do. */
export type Offer = 'held' | 'book' | 'waitlist' | 'join' | 'apply' | 'signIn' | Obstacle;

export function isObstacle(offer: Offer): offer is Obstacle {
  return OBSTACLES.some((obstacle) => obstacle === offer);
}

export function offerOf({ purpose, group, club, guests, heldUntil }: MailLink, now: Date): Offer {
  if (purpose === 'sign-in') return 'signIn';
  if (purpose === 'join') {
    if (!club) return 'clubGone';
    return club.joining === 'open' ? 'join' : 'apply';
  }
  if (!group) return 'groupGone';
  const status = groupStatus({ ...group, startsAt: new Date(group.startsAt) }, now);
  if (status !== 'upcoming') return status === 'called-off' ? 'calledOff' : 'started';
  // After a hold has lapsed on this page, the count still has its places, and so says nothing.
  if (heldUntil) return new Date(heldUntil) > now ? 'held' : 'book';
  return 1 + guests > placesLeft(group) ? 'waitlist' : 'book';
}
