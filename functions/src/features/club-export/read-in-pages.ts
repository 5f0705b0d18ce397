import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';

/** All that a query finds. Snapshots are large, so only a page of them is held at a time. */
export async function readInPages<Item>(
  query: Query,
  toItem: (stored: QueryDocumentSnapshot) => Item,
  pageSize = 500,
): Promise<Item[]> {
  const items: Item[] = [];
  let last: QueryDocumentSnapshot | undefined;
  do {
    const { docs } = await (last ? query.startAfter(last) : query).limit(pageSize).get();
    items.push(...docs.map(toItem));
    last = docs[pageSize - 1];
  } while (last);
  return items;
}
