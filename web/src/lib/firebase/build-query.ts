import {
  collection,
  collectionGroup,
  orderBy,
  query,
  where,
  type Firestore,
  type Query,
} from 'firebase/firestore';
import type { QueryShape, QueryValues } from '@domain/storage/queries';

/** The only place that makes a query, so that each has a declared shape and a checked index. */
export function buildQuery<Shape extends QueryShape>(
  firestore: Firestore,
  shape: Shape,
  values: QueryValues<Shape>,
  parent?: string,
): Query {
  const documents = shape.collectionGroup
    ? collectionGroup(firestore, shape.collection)
    : collection(firestore, parent ? `${parent}/${shape.collection}` : shape.collection);
  const filters = Object.entries(shape.filters).map(([field, operator]) =>
    where(field, operator, values[field]),
  );
  return query(documents, ...filters, ...(shape.order ? [orderBy(...shape.order)] : []));
}
