import { LIMITS } from '@domain/limits';
import { SITE } from '@domain/site';

export const PASSWORD_LENGTH = {
  least: LIMITS.shortestPassword,
  most: SITE.longestPassword,
} as const;

const { least, most } = PASSWORD_LENGTH;

/** What a new password must have, in the order of the checklist. */
export const PASSWORD_RULES = [
  { name: 'length', pattern: new RegExp(`^.{${least},${most}}$`, 'su') },
  { name: 'lower', pattern: /\p{Ll}/u },
  { name: 'upper', pattern: /\p{Lu}/u },
  { name: 'digit', pattern: /\d/ },
  { name: 'special', pattern: /[^\p{L}\p{M}\p{N}\s]/u },
] as const;

/** The same for a password manager. Its own class `special` has the space, which does not count. */
export const GENERATOR_RULES = `minlength: ${least}; maxlength: ${most}; required: lower; required: upper; required: digit; required: [-!#$%&*+.=?@_];`;

export function isStrongPassword(password: string): boolean {
  return PASSWORD_RULES.every(({ pattern }) => pattern.test(password));
}
