import type { ReactNode } from 'react';
import type { ServerPage } from '@domain/pages/server-pages';

declare const __BROWSER_BUILD__: { html: string; scripts: Record<ServerPage, string[]> };

const { html, scripts } = __BROWSER_BUILD__;

/** The app's HTML with no page in it. */
export const shell: string = html;

/** The page's own code, which the shell alone would find out about a round trip late. */
export function PageAssets({ page }: { page: ServerPage }): ReactNode {
  return scripts[page].map((file) => (
    <link key={file} rel="modulepreload" fetchPriority="low" href={`/${file}`} />
  ));
}
