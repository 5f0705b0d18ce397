import * as z from 'zod/mini';
import { citySchema } from '../cities/city';
import { clubSchema } from '../clubs/club';
import { foundSchema } from '../discover/found';
import { groupSchema } from '../groups/group';
import { instant } from '../time/instant';
import { mailFormSchema } from './mail-form';
import { SERVER_PAGE_NAMES } from './server-pages';

const list = z.object({ groups: z.array(groupSchema), hasMore: z.boolean() });

const discoverView = z.object({
  /** The one in the address. Null without one, and if there is no such city. */
  city: z.nullable(citySchema),
  /** Whose calendar the days are in. */
  timeZone: z.string(),
  /** Left out if the city or the dates in the address will not do. */
  dates: z.optional(
    z.object({
      items: z.array(z.object({ ...foundSchema.shape, group: groupSchema })),
      next: z.optional(z.string()),
    }),
  ),
  clubs: z.optional(z.array(clubSchema)),
  /** Only if nothing was found: whether the place has dates that the other filters leave out. */
  anyNear: z.optional(z.boolean()),
});

export type DiscoverView = z.infer<typeof discoverView>;

/** The data that a page was rendered from on the server. Public, and the same for everyone. */
export const firstViewSchema = z.object({
  page: z.enum(SERVER_PAGE_NAMES),
  now: instant,
  /** Of the language that it was rendered in. */
  locale: z.string(),
  /** Its `WrittenDates`. */
  dates: z.optional(z.record(z.string(), z.string())),
  /** Whether the site sends mail. */
  mail: z.optional(z.boolean()),
  /** Only in the answer to a posted form, which is for its sender alone and never cached. */
  mailForm: z.optional(mailFormSchema),
  /** Null when there is no such group. */
  group: z.optional(z.nullable(groupSchema)),
  /** In place of a group that is for its club's members. */
  restricted: z.optional(z.literal(true)),
  /** Null when there is no such club. Its public dates are in `list` and `past`. */
  club: z.optional(z.nullable(clubSchema)),
  list: z.optional(list),
  past: z.optional(list),
  discover: z.optional(discoverView),
});

export type FirstView = z.infer<typeof firstViewSchema>;

/** The id of the script element that holds it. */
export const FIRST_VIEW_ID = 'first-view';

/** What the web app's server bundle exports as `renderPage`. The address has the site's origin. */
export type RenderPage = (address: URL, view: FirstView) => Promise<string>;
