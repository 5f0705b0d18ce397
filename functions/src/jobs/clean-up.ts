import type { JobStep } from './job';

const PAGE = 200;

/** Empties collections that something deleted has left behind, a page at a time. */
export const cleanUp: JobStep<'clean-up'> = async (task, writes, { db }) => {
  const [path, ...collections] = task.collections;
  if (path === undefined) return null;
  const page = await db.collection(path).select().limit(PAGE).get();
  for (const { ref } of page.docs) writes.delete(ref);
  if (page.size === PAGE) return task;
  return collections.length > 0 ? { ...task, collections } : null;
};
