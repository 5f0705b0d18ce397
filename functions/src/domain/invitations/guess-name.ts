import { LIMITS } from '../limits';

/** A name to offer someone of whom only the address is known: "Ann Lee" for ann.lee84@example.org. */
export function guessName(email: string): string {
  const local = email.replace(/[+@].*/, '') || email.replace(/@.*/, '');
  const words = local.match(/[a-z]+/g) ?? [local];
  const name = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
  return name.slice(0, LIMITS.name);
}
