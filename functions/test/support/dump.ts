import type { CollectionReference, Firestore } from 'firebase-admin/firestore';

async function documentsIn(collection: CollectionReference): Promise<[string, unknown][]> {
  const found = await Promise.all(
    // This lists documents that exist only as the parent of a collection, too.
    (await collection.listDocuments()).map(async (document) => {
      const data = (await document.get()).data();
      const below = await Promise.all((await document.listCollections()).map(documentsIn));
      return [...(data ? [[document.path, data] as [string, unknown]] : []), ...below.flat()];
    }),
  );
  return found.flat();
}

/** Every document of the database, by path. */
export async function dump(db: Firestore): Promise<Record<string, unknown>> {
  const found = await Promise.all((await db.listCollections()).map(documentsIn));
  return Object.fromEntries(found.flat());
}
