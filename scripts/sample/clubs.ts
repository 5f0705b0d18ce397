import type { Club } from '../../functions/src/domain/clubs/club';
import type { ClubRole } from '../../functions/src/domain/clubs/membership';
import { PEOPLE, type Person } from './people';

export interface SampleClub extends Pick<Club, 'id' | 'name' | 'description' | 'joining'> {
  city: string;
  owner: Person;
  /** Everyone else in it. */
  people: Partial<Record<ClubRole, readonly Person[]>>;
  announcement?: string;
}

export const CLUBS: readonly SampleClub[] = [
  {
    id: 'mill-lane-games',
    name: 'Mill Lane Games (sample)',
    description:
      'Board games above the café, most weeks. We teach every game that we play, and nobody minds who wins.',
    joining: 'open',
    city: 'London',
    owner: 'Maya',
    people: { organiser: ['Tomas'], door: ['Noor'], member: PEOPLE.slice(3) },
    announcement:
      'The games cupboard has a new shelf. If you lent us a box last year, it is on there with your name on it.',
  },
  {
    id: 'chatty-runners',
    name: 'Chatty Runners (sample)',
    description:
      'If you cannot talk, we are going too fast. Roads on weekdays, mud at weekends, and cake after both.',
    joining: 'open',
    city: 'Manchester',
    owner: 'Amara',
    people: {
      organiser: ['Wanjiru'],
      member: ['Maya', 'Kenji', 'Lucia', 'Oskar', 'Priya', 'Felix', 'Hugo', 'Sanna'],
    },
  },
  {
    id: 'margin-notes',
    name: 'Margin Notes (sample)',
    description:
      'A small circle that reads each other’s drafts. We keep it small so that everyone is heard, so ask to join.',
    joining: 'approval',
    city: 'Edinburgh',
    owner: 'Ines',
    people: {
      organiser: ['Wanjiru', 'Tomas'],
      member: ['Priya', 'Sanna', 'Hugo'],
      applicant: ['Mei', 'Rafael'],
    },
  },
];

/** Each person in a club with their role, the owner first. */
export function rolesIn({ owner, people }: SampleClub): [Person, ClubRole][] {
  const others = Object.entries(people).flatMap(([role, all]) =>
    all.map((person): [Person, ClubRole] => [person, role as ClubRole]),
  );
  return [[owner, 'owner'], ...others];
}
