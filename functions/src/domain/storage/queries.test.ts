import { expect, test } from 'vitest';
import declared from '../../../../firestore.indexes.json';
import { QUERIES, type QueryShape } from './queries';

/** The composite index that production asks of a query, or null if single-field ones will do. */
function indexFor({ collection, collectionGroup, filters, order }: QueryShape) {
  const fields = Object.entries(filters)
    .filter(([fieldPath]) => fieldPath !== order?.[0])
    .map(([fieldPath, operator]) =>
      operator.startsWith('array-contains')
        ? { fieldPath, arrayConfig: 'CONTAINS' }
        : { fieldPath, order: 'ASCENDING' },
    );
  if (order)
    fields.push({ fieldPath: order[0], order: order[1] === 'asc' ? 'ASCENDING' : 'DESCENDING' });
  if (fields.length <= 1 && !collectionGroup) return null;
  return {
    collectionGroup: collection,
    queryScope: collectionGroup ? 'COLLECTION_GROUP' : 'COLLECTION',
    fields,
  };
}

const shapes: [string, QueryShape][] = Object.entries(QUERIES);

test.for(shapes)('%s has its index', ([, shape]) => {
  const ranged = Object.keys(shape.filters).filter((field) => /[<>]/.test(shape.filters[field]));
  expect(
    ranged.filter((field) => field !== shape.order?.[0]),
    'a range is on the ordered field',
  ).toEqual([]);

  const index = indexFor(shape);
  if (index && index.fields.length > 1) return void expect(declared.indexes).toContainEqual(index);

  const field = shape.order?.[0] ?? Object.keys(shape.filters)[0] ?? '';
  const override = declared.fieldOverrides.find(
    ({ collectionGroup, fieldPath }) =>
      collectionGroup === shape.collection && fieldPath === field.split('.')[0],
  );
  // Across collections even a single field needs asking for, and an override drops the defaults.
  if (!index && !override) return;
  expect(override?.indexes).toContainEqual({
    order: shape.order?.[1] === 'desc' ? 'DESCENDING' : 'ASCENDING',
    queryScope: index?.queryScope ?? 'COLLECTION',
  });
});

test('no index is paid for that no query uses', () => {
  const needed = shapes.map(([, shape]) => indexFor(shape));
  for (const index of declared.indexes) expect(needed).toContainEqual(index);
});
