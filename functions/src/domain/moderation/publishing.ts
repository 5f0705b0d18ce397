/** Who may put a group or a club into the site's lists. */
export const PUBLISHERS = ['anyone', 'verified', 'approved'] as const;

export type Publishers = (typeof PUBLISHERS)[number];
