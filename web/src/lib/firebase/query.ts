import type { DocumentSnapshot } from 'firebase/firestore';
import type { QueryShape, QueryValues } from '@domain/storage/queries';

/** A query as plain data, which a page can make before Firestore's code has come. */
export interface Query {
  shape: QueryShape;
  values: QueryValues<QueryShape>;
  /** The path of the document that the collection lies in. */
  parent: string | undefined;
  after?: DocumentSnapshot;
}

/** The only way to make a query, so that each has a declared shape and a checked index. */
export function queryOf<Shape extends QueryShape>(
  shape: Shape,
  values: QueryValues<Shape>,
  parent?: string,
): Query {
  return { shape, values, parent };
}
