import * as z from 'zod/mini';

/**
 * Why something is hidden: for itself, with its club, with the account that made it, or, for a
 * picture, because all that has it as a cover is hidden. It shows again once no cause is left.
 */
export const HIDING_CAUSES = ['itself', 'club', 'account', 'cover'] as const;

export type HidingCause = (typeof HIDING_CAUSES)[number];

export const hiddenWith = z._default(z.array(z.enum(HIDING_CAUSES)), []);

export interface Hideable {
  hiddenWith: readonly HidingCause[];
}

/** One cause that begins or ends. */
export interface Hiding {
  cause: HidingCause;
  hide: boolean;
}

export function isHidden(thing: Hideable): boolean {
  return thing.hiddenWith.length > 0;
}

export function changesHiding(thing: Hideable, { cause, hide }: Hiding): boolean {
  return thing.hiddenWith.includes(cause) !== hide;
}

export function causesAfter(thing: Hideable, { cause, hide }: Hiding): HidingCause[] {
  return HIDING_CAUSES.filter((one) => (one === cause ? hide : thing.hiddenWith.includes(one)));
}
