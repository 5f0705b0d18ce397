import type { Member } from '../../functions/src/domain/people/member';
import { AVATAR_PATHS } from '../../web/src/entities/person/avatars';

export const SAMPLE_PASSWORD = 'Pastime#1';

/** All invented, and shown with "(sample)" after the name. */
export const PEOPLE = [
  'Maya',
  'Tomas',
  'Noor',
  'Kenji',
  'Amara',
  'Lucia',
  'Oskar',
  'Priya',
  'Felix',
  'Ines',
  'Dmitri',
  'Wanjiru',
  'Hugo',
  'Mei',
  'Rafael',
  'Sanna',
] as const;

export type Person = (typeof PEOPLE)[number];

export const OPERATOR: Person = 'Sanna';

export function emailOf(person: Person): string {
  return `${person.toLowerCase()}@example.org`;
}

export function asMember(person: Person, siteUrl: string): Member {
  return {
    uid: `sample-${person.toLowerCase()}`,
    name: `${person} (sample)`,
    photo: siteUrl + (AVATAR_PATHS[PEOPLE.indexOf(person) % AVATAR_PATHS.length] ?? ''),
  };
}

export const SIGN_INS = [
  { email: emailOf('Maya'), about: 'organises several groups, and owns a club' },
  {
    email: emailOf('Tomas'),
    about: 'has booked a few, missed the last draw, and co-organises two clubs',
  },
  { email: emailOf('Noor'), about: 'has nothing booked yet, and helps at a club’s door' },
  { email: emailOf(OPERATOR), about: 'is an operator, and has a report to read at /admin' },
];
