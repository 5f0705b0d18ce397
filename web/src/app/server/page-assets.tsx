import type { ReactNode } from 'react';
import type { Manifest } from 'vite';
import type { FirstView } from '@domain/pages/first-view';
import { closure } from './closure';

declare const __BROWSER_BUILD__: { html: string; manifest: Manifest };

const { html, manifest } = __BROWSER_BUILD__;

/** The app's HTML with no page in it. */
export const shell: string = html;

function pageChunk({ pathname }: URL, view: FirstView): string {
  if (view.group !== undefined) return 'group-page';
  return pathname === '/' ? 'home' : 'all-groups';
}

/** The page's own code, which the shell alone would find out about a round trip late. */
export function PageAssets({ address, view }: { address: URL; view: FirstView }): ReactNode {
  const chunks = closure(manifest, pageChunk(address, view)).filter(
    ({ file }) => !html.includes(file),
  );
  return chunks.map(({ file }) => (
    <link key={file} rel="modulepreload" fetchPriority="low" href={`/${file}`} />
  ));
}
