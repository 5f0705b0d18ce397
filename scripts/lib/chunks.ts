// Left alone, a first view comes in over forty small files, and waits on round trips rather than on bytes.
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import {
  SERVER_PAGE_NAMES,
  type ServerPage,
} from '../../functions/src/domain/pages/server-pages.ts';
import { inRoot } from './folders.ts';

/** A file of web/src as the bundler names it. One that has moved fails the build. */
function source(path: string): string {
  const file = inRoot('web/src', path);
  if (!existsSync(file)) throw new Error(`A chunk is named for web/src/${path}, which is gone.`);
  return normalizePath(file);
}

export const FIRESTORE: string = source('lib/firebase/firestore.ts');

/** The parts of start-up, in the order needed: Firestore has round trips ahead of it, and React none. */
export const START_UP: { first: string[]; last: string } = {
  first: [
    source('../index.html'), // with main.ts
    source('app/start.ts'),
    FIRESTORE,
    source('app/listen-early.ts'),
    source('theme/app-theme.tsx'),
    source('app/router.ts'),
  ],
  last: source('app/mount.tsx'),
};

export function pageSource(page: ServerPage): string {
  return source(`app/pages/${page}.tsx`);
}

/** The server-rendered pages that cannot show without this module. */
function pagesNeeding(id: string, graph: Rolldown.ChunkingContext): ServerPage[] {
  const importers = new Set([id]);
  for (const one of importers) {
    // Through this index, which all pages use, each would seem to need MUI's text fields.
    if (one.endsWith('/@mui/material/styles/index.mjs')) continue;
    for (const next of graph.getModuleInfo(one)?.importers ?? []) importers.add(next);
  }
  return SERVER_PAGE_NAMES.filter((page) => importers.has(pageSource(page)));
}

/** Scripts share the line evenly, so the parts of a large one arrive sooner than the whole would. */
const forPackages = ['auth', 'webchannel-wrapper'].map((name) => ({
  name,
  test: (id: string) => id.includes(`/node_modules/@firebase/${name}/`),
}));

const forFile = (file: string) => ({ name: parse(file).name, test: (id: string) => id === file });

const forStartUp = [...START_UP.first, START_UP.last]
  .filter((file) => file !== FIRESTORE)
  .map(forFile);

/** Left to the one page that uses them, these would make every menu and dialog load that page. */
const MUI_BASICS = /\/@mui\/(utils|material\/Link)\//;

// By zod's one index, every page would seem to need what only forms use.
const notZod = (id: string) => !id.includes('/node_modules/zod/');

const LISTS: ServerPage[] = ['all-groups', 'discover', 'club'];

/** What All Groups shares only with other long lists is one script: it has no time for a second. */
function isForLists(pages: ServerPage[]): boolean {
  const shared = pages.length > 1 && pages.includes('all-groups');
  return shared && pages.every((page) => LISTS.includes(page));
}

const forLists = {
  debugName: 'lists',
  test: notZod,
  name: (id: string, graph: Rolldown.ChunkingContext) =>
    isForLists(pagesNeeding(id, graph)) ? 'lists' : null,
};

const forMostPages = {
  debugName: 'most pages',
  test: notZod,
  name(id: string, graph: Rolldown.ChunkingContext) {
    const pages = pagesNeeding(id, graph);
    return MUI_BASICS.test(id) || (pages.length > 2 && !isForLists(pages)) ? 'pages' : null;
  },
};

const forFewPages = [2, 1].map((count) => ({
  debugName: `${count} of the pages`,
  test: notZod,
  name(id: string, graph: Rolldown.ChunkingContext) {
    const pages = pagesNeeding(id, graph);
    return pages.length === count ? pages.join('_') : null;
  },
}));

/** Each takes its modules with all that they import and no earlier one has. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  ...forPackages,
  ...forStartUp,
  forMostPages,
  forLists,
  ...forFewPages,
  forFile(FIRESTORE), // last, or it would take modules that the pages need, and they would wait for it
].map((group, index, all) => ({ ...group, priority: all.length - index }));
