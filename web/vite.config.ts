import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { address, HOST, ports } from '../scripts/lib/ports';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const { auth, firestore, hosting, inbox, vite } = ports();

export default defineConfig({
  root: here('.'),
  plugins: [react()],
  resolve: { alias: { '@domain': here('../functions/src/domain'), '@': here('src') } },
  // Used only when the page is served for a demo project, which exists nowhere but in emulators.
  define: { __EMULATOR_PORTS__: { auth, firestore, inbox } },
  server: {
    host: HOST,
    port: vite,
    strictPort: true,
    proxy: { '/api': address(hosting), '/__/firebase': address(hosting) },
  },
});
