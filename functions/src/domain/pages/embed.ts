import type { Club } from '../clubs/club';
import type { Group } from '../groups/group';

export const EMBED_THEMES = ['light', 'dark'] as const;

export type EmbedTheme = (typeof EMBED_THEMES)[number];

/** A club's coming dates, for a frame on its own website. Public, and the same for everyone. */
export interface EmbedView {
  clubId: string;
  content: { club: Club; dates: Group[]; hasMore: boolean } | 'missing' | 'failed';
  /** Without one, the visitor's device chooses. */
  theme: EmbedTheme | undefined;
  now: Date;
  locale: string;
}

/** What the web app's server bundle exports as `renderEmbed`. */
export type RenderEmbed = (view: EmbedView) => string;

export function embedPath(clubId: string, theme?: EmbedTheme): string {
  return `/embed/c/${clubId}${theme ? `?theme=${theme}` : ''}`;
}

/** Undefined for any other path. These are the only paths that firebase.json lets be framed. */
export function embeddedClubId(pathname: string): string | undefined {
  return /^\/embed\/c\/([a-z\d-]+)$/.exec(pathname)?.[1];
}

export function embedTheme(query: URLSearchParams): EmbedTheme | undefined {
  return EMBED_THEMES.find((theme) => theme === query.get('theme'));
}
