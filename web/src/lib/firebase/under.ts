import type { QueryShape } from '@domain/queries';

/** The same query, of the collection under one document. */
export function under<Shape extends QueryShape>(parent: string, shape: Shape): Shape {
  return { ...shape, collection: `${parent}/${shape.collection}` };
}
