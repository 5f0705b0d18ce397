import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { CHUNKS } from '../scripts/lib/chunks.ts';
import { address, HOST, ports } from '../scripts/lib/ports.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { auth, firestore, hosting, vite } = ports();

const LEFT_OUT = here('src/lib/firebase/left-out.ts');

/** About 90 kB gzipped that no page needs. */
const leftOut = [
  { find: /^firebase\/(database|functions|remote-config|storage)$/, replacement: LEFT_OUT },
  { find: 're2js', replacement: here('src/lib/firebase/left-out-re2js.ts') },
];

/** reactfire imports Firestore for data hooks that no page uses, and every page would wait for it. */
const reactfireWithoutFirestore: Plugin = {
  name: 'reactfire without Firestore',
  apply: 'build',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === 'firebase/firestore' && importer?.includes('/reactfire/') ? LEFT_OUT : null,
};

const noFirebase = {
  find: /^(firebase\/.*|reactfire)$/,
  replacement: here('src/app/server/no-firebase.ts'),
};

export default defineConfig(({ command, isSsrBuild }) => {
  const building = command === 'build';
  const sitePort = building ? hosting : vite;
  return {
    root: here('.'),
    plugins: [react(), reactfireWithoutFirestore],
    resolve: {
      // Otherwise RxJS comes in its larger build for old browsers.
      conditions: [...defaultClientConditions, 'es2015'],
      alias: [
        { find: '@domain', replacement: here('../functions/src/domain') },
        { find: '@contracts', replacement: here('../functions/src/contracts') },
        { find: '@', replacement: here('src') },
        ...(building ? (isSsrBuild ? [noFirebase] : leftOut) : []),
      ],
    },
    build: {
      chunkSizeWarningLimit: 700,
      // All of it is a few kilobytes and goes into the HTML, so no page waits for a style sheet.
      cssCodeSplit: false,
      // A font inside those styles would be sent with every page.
      assetsInlineLimit: 0,
      rolldownOptions: isSsrBuild
        ? {}
        : {
            output: {
              codeSplitting: { groups: CHUNKS },
              // Has Chromium compile a script as it downloads, not function by function on the page's thread.
              postBanner: '//# allFunctionsCalledOnLoad',
            },
          },
    },
    // Used only when the page is served for a demo project, which exists nowhere but in emulators.
    define: { __EMULATOR_DISTANCES__: { auth: auth - sitePort, firestore: firestore - sitePort } },
    server: {
      host: HOST,
      port: vite,
      strictPort: true,
      // The embed is not the app's, and its font is among the built assets, like the operator's art.
      proxy: Object.fromEntries(
        ['/api', '/__/firebase', '/embed/', '/assets/', '/art/'].map((path) => [
          path,
          address(hosting),
        ]),
      ),
    },
  };
});
