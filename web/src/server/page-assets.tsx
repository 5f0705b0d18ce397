import type { ReactNode } from 'react';
import type { Manifest } from 'vite';
import type { FirstView } from '@domain/first-view';

/** What the browser's build made: its manifest, and the text of its style sheets by file. */
declare const __BROWSER_BUILD__: {
  html: string;
  manifest: Manifest;
  styles: Record<string, string>;
};

const { html, manifest, styles } = __BROWSER_BUILD__;

/** The app's HTML with no page in it. */
export const shell: string = html;

/** A module of the manifest with all that it imports. */
function closure(key: string, found = new Set<string>()): Set<string> {
  if (found.has(key)) return found;
  found.add(key);
  for (const imported of manifest[key]?.imports ?? []) closure(imported, found);
  return found;
}

function pageModule({ pathname }: URL, view: FirstView): string {
  const name = view.group !== undefined ? 'group' : pathname === '/' ? 'home' : 'all-groups';
  return `src/app/pages/${name}.tsx`;
}

/** The page's own styles and code, which the shell alone would find out about a round trip late. */
export function PageAssets({ address, view }: { address: URL; view: FirstView }): ReactNode {
  const inShell = closure('index.html');
  const own = [...closure(pageModule(address, view))].filter((key) => !inShell.has(key));
  const chunks = own.flatMap((key) => manifest[key] ?? []);
  const css = chunks.flatMap((chunk) => chunk.css ?? []).map((file) => styles[file]);
  return (
    <>
      <style dangerouslySetInnerHTML={{ __html: css.join('') }} />
      {chunks.map(({ file }) => (
        <link key={file} rel="modulepreload" fetchPriority="low" href={`/${file}`} />
      ))}
    </>
  );
}
