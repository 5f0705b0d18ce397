import type { Firestore, Query } from 'firebase/firestore';
import { DOCUMENTS } from '@domain/documents';
import type { QueryShape, QueryValues } from '@domain/queries';
import { buildQuery } from '@/lib/firebase/build-query';

/** A query of a collection that lies below one group. */
export function queryOfGroup<Shape extends QueryShape>(
  firestore: Firestore,
  groupId: string,
  shape: Shape,
  values: QueryValues<Shape>,
): Query {
  const collection = `${DOCUMENTS.group(groupId)}/${shape.collection}`;
  return buildQuery<Shape>(firestore, { ...shape, collection }, values);
}
