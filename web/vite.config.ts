import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { address, HOST, ports } from '../scripts/lib/ports.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { auth, firestore, hosting, vite } = ports();

/** About 90 kB gzipped that no page needs. */
const leftOut = {
  find: /^(firebase\/(database|functions|remote-config|storage)|re2js)$/,
  replacement: here('src/lib/firebase/left-out.ts'),
};

const noFirebase = {
  find: /^(firebase\/.*|reactfire)$/,
  replacement: here('src/app/server/no-firebase.ts'),
};

/**
 * Each takes its modules with all that they import and no earlier one has. Left alone, a first
 * view comes in some forty small files, and waits on round trips rather than on bytes.
 */
const CHUNKS = Object.entries({
  auth: /@firebase\/auth\//,
  firestore: /@firebase\/firestore\//,
  start: /firebase\/connect|pages\/first-view|preload-helper/,
  listen: /listen-early|open-firestore/,
  theme: /app-theme|domain\/site\.ts/,
  controls:
    /react-hot-toast|material\/(Alert|Box|Button|Drawer|IconButton|Link|Skeleton|Stack|Typography)\/|use(Controlled|EnhancedEffect|SlotProps)|isHostComponent|ownerDocument/,
  app: /src\/app\/mount\.tsx/,
  common:
    /group-grid|load-failure|link-button|page-heading|use-now|use-live|use-api|use-action|toast-failure|build-query|watch-group\.ts|wording\/browse|chevron-down/,
  'group-page': /src\/app\/pages\/group\.tsx/,
  inputs: /material\/(FormControl|InputAdornment|InputLabel|NativeSelect|OutlinedInput)\//,
  menus: /material\/Menu\//,
  tooltip: /material\/Tooltip\//,
  fields: /material\/TextField\//,
}).map(([name, test], index, all) => ({ name, test, priority: all.length - index }));

/** Gives zod/mini its own copy of zod's core, so that no page carries what only forms use of it. */
const separateMini: Plugin = {
  name: 'separate-zod-mini',
  apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source !== 'zod/mini' && !importer?.endsWith('?mini')) return null;
    const resolved = await this.resolve(source, importer);
    return resolved && { ...resolved, id: `${resolved.id}?mini` };
  },
};

export default defineConfig(({ command, isSsrBuild }) => {
  const building = command === 'build';
  const sitePort = building ? hosting : vite;
  return {
    root: here('.'),
    plugins: [react(), separateMini],
    resolve: {
      alias: [
        { find: '@domain', replacement: here('../functions/src/domain') },
        { find: '@contracts', replacement: here('../functions/src/contracts') },
        { find: '@', replacement: here('src') },
        ...(building ? [isSsrBuild ? noFirebase : leftOut] : []),
      ],
    },
    build: {
      chunkSizeWarningLimit: 700,
      // All of it is a few kilobytes and goes into the HTML, so no page waits for a style sheet.
      cssCodeSplit: false,
      rolldownOptions: isSsrBuild ? {} : { output: { codeSplitting: { groups: CHUNKS } } },
    },
    // Used only when the page is served for a demo project, which exists nowhere but in emulators.
    define: { __EMULATOR_DISTANCES__: { auth: auth - sitePort, firestore: firestore - sitePort } },
    server: {
      host: HOST,
      port: vite,
      strictPort: true,
      proxy: { '/api': address(hosting), '/__/firebase': address(hosting) },
    },
  };
});
