import type { Manifest, ManifestChunk } from 'vite';

/** The chunk of this name in the browser's build, with all the chunks that it imports. */
export function closure(manifest: Manifest, name: string): ManifestChunk[] {
  const keys = new Set(Object.keys(manifest).filter((key) => manifest[key]?.name === name));
  if (keys.size === 0) throw new Error(`The build has no chunk named ${name}.`);
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].flatMap((key) => manifest[key] ?? []);
}
