import * as z from 'zod/mini';

/** Who may put a group or a club into the site's lists. */
export const PUBLISHERS = ['anyone', 'verified', 'approved'] as const;

export type Publishers = (typeof PUBLISHERS)[number];

/** `meta/settings`: what operators can change while the site runs. */
export const siteSettingsSchema = z.object({
  publishers: z._default(z.enum(PUBLISHERS), 'anyone'),
});
