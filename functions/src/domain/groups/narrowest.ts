import { VISIBILITIES, type Group } from './group';

type Visibility = Group['visibility'];

/** Of these, the one that the fewest people can open. */
export function narrowest(...given: (Visibility | undefined)[]): Visibility {
  return VISIBILITIES.findLast((one) => given.includes(one)) ?? 'public';
}
