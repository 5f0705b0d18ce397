/** How things stand, in the hues of a group's own status. */
export const HUES = { good: 155, pending: 70, bad: 20 } as const;
