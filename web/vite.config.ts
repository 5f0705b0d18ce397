import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { address, HOST, ports } from '../scripts/lib/ports';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { auth, firestore, hosting, inbox, vite } = ports();

// reactfire imports every Firebase SDK, and each registers itself, which defeats tree shaking.
const withoutUnusedSdks = {
  find: /^firebase\/(database|functions|remote-config|storage)$/,
  replacement: here('src/lib/firebase/unused-sdk.ts'),
};

export default defineConfig(({ command }) => ({
  root: here('.'),
  plugins: [react()],
  resolve: {
    alias: [
      { find: '@domain', replacement: here('../functions/src/domain') },
      { find: '@', replacement: here('src') },
      ...(command === 'build' ? [withoutUnusedSdks] : []),
    ],
  },
  build: { rolldownOptions: { shimMissingExports: true } },
  // Used only when the page is served for a demo project, which exists nowhere but in emulators.
  define: { __EMULATOR_PORTS__: { auth, firestore, inbox } },
  server: {
    host: HOST,
    port: vite,
    strictPort: true,
    proxy: { '/api': address(hosting), '/__/firebase': address(hosting) },
  },
}));
