import * as z from 'zod/mini';
import { groupSchema } from '../groups/group';
import { instant } from '../time/instant';
import { SERVER_PAGE_NAMES } from './server-pages';

/** The data that a page was rendered from on the server. Public, and the same for everyone. */
export const firstViewSchema = z.object({
  page: z.enum(SERVER_PAGE_NAMES),
  now: instant,
  /** Of the language that it was rendered in. */
  locale: z.string(),
  /** Null when there is no such group. */
  group: z.optional(z.nullable(groupSchema)),
  list: z.optional(z.object({ groups: z.array(groupSchema), hasMore: z.boolean() })),
});

export type FirstView = z.infer<typeof firstViewSchema>;

/** The id of the script element that holds it. */
export const FIRST_VIEW_ID = 'first-view';

/** What the web app's server bundle exports as `renderPage`. The address has the site's origin. */
export type RenderPage = (address: URL, view: FirstView) => Promise<string>;
