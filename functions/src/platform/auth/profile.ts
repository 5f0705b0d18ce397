import { singleLine, webAddress } from '../../domain/input/typed-input';
import { ENGLISH } from '../../domain/language/choose-language';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import type { Member } from '../../domain/people/member';

export type Profile = Pick<Member, 'name' | 'photo'>;

// People set their own name and photo with the identity provider, so both are input.
const name = singleLine(phrase('fields.name'), Infinity).catch('');
const photo = webAddress(phrase('fields.photoUrl')).catch('');

export function toProfile(account: { displayName?: unknown; photoURL?: unknown }): Profile {
  return {
    name:
      Array.from(name.parse(account.displayName)).slice(0, LIMITS.name).join('') ||
      ENGLISH.t('stored.unnamedMember'),
    photo: photo.parse(account.photoURL),
  };
}

export function sameProfile(first: Profile, second: Profile): boolean {
  return first.name === second.name && first.photo === second.photo;
}
