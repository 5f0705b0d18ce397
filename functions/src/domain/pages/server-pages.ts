/**
 * The pages that the function `page` renders, by their paths in the router. Each name needs an entry
 * in the tables that are typed by it, and each path a rewrite in firebase.json.
 */
export const SERVER_PAGES = {
  home: '/',
  'all-groups': '/all-group',
  discover: '/discover',
  group: '/all-group/:id',
  club: '/c/:id',
} as const;

export type ServerPage = keyof typeof SERVER_PAGES;

export const SERVER_PAGE_NAMES = Object.keys(SERVER_PAGES) as ServerPage[];

/** The page at a path, with the values of its parameters; null if none is rendered there. */
export function findServerPage(
  pathname: string,
): { page: ServerPage; params: Record<string, string> } | null {
  for (const page of SERVER_PAGE_NAMES) {
    const pattern = SERVER_PAGES[page].replace(/\/$/, '').replace(/:(\w+)/g, '(?<$1>[^/]+)');
    const found = new RegExp(`^${pattern}/?$`).exec(pathname);
    if (found) return { page, params: { ...found.groups } };
  }
  return null;
}
