import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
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
  replacement: here('src/server/no-firebase.ts'),
};

export default defineConfig(({ command, isSsrBuild }) => {
  const building = command === 'build';
  const sitePort = building ? hosting : vite;
  return {
    root: here('.'),
    plugins: [react()],
    resolve: {
      alias: [
        { find: '@domain', replacement: here('../functions/src/domain') },
        { find: '@', replacement: here('src') },
        ...(building ? [isSsrBuild ? noFirebase : leftOut] : []),
      ],
    },
    // Every page needs React, MUI and Firebase at once, so splitting them up would gain nothing.
    build: { chunkSizeWarningLimit: 1100 },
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
