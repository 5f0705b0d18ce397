import * as z from 'zod/mini';

/** What `users/{uid}` says of someone's place on the site. Only the server writes it. */
export const siteStandingSchema = z.object({
  operator: z._default(z.boolean(), false),
  /** Whether an operator has let them publish. */
  approved: z._default(z.boolean(), false),
});

export type SiteStanding = z.infer<typeof siteStandingSchema>;
