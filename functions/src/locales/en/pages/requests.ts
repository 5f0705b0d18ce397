/** Manage: requests, the draw, answers, fees and another date. */
export const requests = {} as const;
