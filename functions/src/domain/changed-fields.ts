import { dequal } from 'dequal';

/** Those of the fields whose values differ. Dates, lists and objects are compared by what they hold. */
export function changedFields<Fields extends object, Name extends keyof Fields>(
  before: Fields,
  after: Fields,
  names: readonly Name[],
): Name[] {
  return names.filter((name) => !dequal(before[name], after[name]));
}
