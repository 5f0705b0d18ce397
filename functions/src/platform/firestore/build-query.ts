import { FieldPath, Filter, type Firestore, type Query } from 'firebase-admin/firestore';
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
  return ordered(query, shape);
}

export type Alternative = [shape: QueryShape, values: Record<string, unknown>];

/** What any of these finds. Their shapes have one top-level collection, and one order. */
export function buildUnion(db: Firestore, ...alternatives: [Alternative, ...Alternative[]]): Query {
  const [[first]] = alternatives;
  const filters = alternatives.map(([shape, values]) =>
    Filter.and(
      ...Object.entries(shape.filters).map(([field, operator]) =>
        Filter.where(field, operator, values[field]),
      ),
    ),
  );
  return ordered(db.collection(first.collection).where(Filter.or(...filters)), first);
}

function ordered(query: Query, { order }: QueryShape): Query {
  // Firestore breaks ties this way anyhow; saying so lets a cursor name a document.
  return (order ? query.orderBy(...order) : query).orderBy(FieldPath.documentId(), order?.[1]);
}
