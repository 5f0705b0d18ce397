import { FieldPath, type Firestore, type Query } from 'firebase-admin/firestore';
import type { QueryShape, QueryValues } from '../../domain/storage/queries';

/** The query of a declared shape, within the document at `parent` if one is given. */
export function buildQuery<Shape extends QueryShape>(
  db: Firestore,
  shape: Shape,
  values: QueryValues<Shape>,
  parent?: string,
): Query {
  let query: Query = shape.collectionGroup
    ? db.collectionGroup(shape.collection)
    : db.collection(parent ? `${parent}/${shape.collection}` : shape.collection);
  for (const [field, operator] of Object.entries(shape.filters)) {
    query = query.where(field, operator, values[field]);
  }
  if (shape.order) query = query.orderBy(...shape.order);
  // Firestore breaks ties this way anyhow; saying so lets a cursor name a document.
  return query.orderBy(FieldPath.documentId(), shape.order?.[1]);
}
