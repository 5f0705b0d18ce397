import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';

/** A route whose code loads when it is first visited. */
export function page(path: string, load: () => Promise<{ Component: ComponentType }>): RouteObject {
  return { path, lazy: load };
}
