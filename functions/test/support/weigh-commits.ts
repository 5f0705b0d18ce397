import { WriteBatch, type DocumentReference } from 'firebase-admin/firestore';
import { vi } from 'vitest';

export const MIB = 1024 * 1024;

/**
 * Weighs every commit as Firestore does, less its index entries: each document that is written or
 * deleted, as it was and as it becomes. A transaction collects its writes in a batch too.
 */
export function weighCommits() {
  const sizes = new Map<string, number>();
  const commits = new Map<WriteBatch, number>();
  const counts = new Map<WriteBatch, number>();
  const scale = {
    /** With so many bytes for each document's index entries. */
    heaviest: (indexBytes = 0) =>
      Math.max(
        ...[...commits].map(([batch, size]) => size + indexBytes * (counts.get(batch) ?? 0)),
      ),
    /** Called with each document that is about to be written or deleted. */
    onWrite: (path: string): unknown => path,
  };
  for (const method of ['set', 'update', 'delete'] as const) {
    const original = WriteBatch.prototype[method];
    vi.spyOn(WriteBatch.prototype, method).mockImplementation(function (this: WriteBatch, ...args) {
      const [{ path }, data] = args as [DocumentReference, object];
      scale.onWrite(path);
      const sent =
        path.length + (method === 'delete' ? 0 : Buffer.byteLength(JSON.stringify(data)));
      // An update sends only some fields, and weighs as the whole document.
      const size = method === 'update' ? Math.max(sent, sizes.get(path) ?? 0) : sent;
      commits.set(this, (commits.get(this) ?? 0) + size + (sizes.get(path) ?? 0));
      counts.set(this, (counts.get(this) ?? 0) + 1);
      sizes.set(path, size);
      return Reflect.apply(original, this, args);
    });
  }
  return scale;
}
