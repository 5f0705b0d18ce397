import type { Spot } from './collage';

/** Ways to lay out a cover. The first spot is the lead; the top corners are left to badges. */
// prettier-ignore
export const ARRANGEMENTS = {
  orbit:   [[50, 53, 62, -6],  [19, 72, 30, -16], [82, 70, 32, 14], [77, 30, 19, 10],  [25, 35, 17, -10]],
  closeUp: [[65, 60, 76, 10],  [24, 68, 38, -14], [34, 27, 21, 8]],
  duet:    [[36, 56, 60, -12], [68, 56, 50, 12],  [53, 18, 17, 6],  [87, 83, 22, -14], [12, 84, 20, 16]],
  parade:  [[50, 46, 50, 4],   [20, 64, 38, -14], [80, 64, 38, 14], [50, 87, 17, -8]],
  spill:   [[38, 58, 72, -10], [77, 45, 34, 14],  [80, 80, 28, -10], [59, 18, 19, -8]],
} as const satisfies Record<string, readonly Spot[]>;

/** A lead with six around it, for large panels. */
export const BOUQUET: readonly [Spot, ...Spot[]] = [
  [50, 51, 54, -8],
  [22, 27, 33, -14],
  [79, 27, 35, 12],
  [81, 70, 32, -10],
  [20, 72, 34, 10],
  [53, 86, 21, 14],
  [50, 13, 17, -6],
];
