import type { Spot } from './collage';

/** Ways to lay out a cover. The first spot is the lead; the top corners are left to badges. */
// prettier-ignore
export const ARRANGEMENTS = {
  orbit:   [[50, 53, 62, -6],  [19, 72, 30, -16], [82, 70, 32, 14], [77, 30, 19, 10],  [25, 35, 17, -10]],
  closeUp: [[67, 64, 88, 10],  [24, 68, 38, -14], [34, 27, 21, 8]],
  duet:    [[36, 56, 60, -12], [68, 56, 50, 12],  [53, 18, 17, 6],  [90, 86, 22, -14], [9, 87, 18, 16]],
  parade:  [[50, 46, 50, 4],   [20, 64, 38, -14], [80, 64, 38, 14], [50, 87, 17, -8]],
  spill:   [[36, 62, 76, -10], [76, 48, 36, 14],  [84, 88, 32, -10], [59, 18, 19, -8]],
} as const satisfies Record<string, readonly Spot[]>;

/** A lead with six around it, for large panels. */
export const BOUQUET: readonly Spot[] = [
  [50, 50, 46, -8],
  [19, 29, 26, -14],
  [80, 26, 28, 12],
  [83, 69, 25, -10],
  [20, 73, 28, 10],
  [52, 87, 15, 14],
  [48, 12, 14, -6],
];
