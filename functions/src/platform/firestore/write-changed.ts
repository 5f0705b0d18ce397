import { dequal } from 'dequal';
import { FieldValue, type DocumentData, type DocumentReference } from 'firebase-admin/firestore';

/** A transaction or a batch. */
interface Writes {
  set: (document: DocumentReference, data: DocumentData) => unknown;
  update: (document: DocumentReference, data: DocumentData) => unknown;
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value?.constructor === Object;

/** The new value of each field that differs, by its dotted path. A list is one value. */
function differences(before: unknown, after: unknown, path: string[]): [string, unknown][] {
  if (isMap(before) && isMap(after)) {
    return Object.keys({ ...before, ...after }).flatMap((name) =>
      differences(before[name], after[name], [...path, name]),
    );
  }
  if (dequal(before, after)) return [];
  return [[path.join('.'), after === undefined ? FieldValue.delete() : after]];
}

/**
 * Creates a document, or writes only the fields that differ from `before`, which is how it was
 * parsed. Fields that a later release stored, and that parsing dropped, thus survive a rollback.
 * `indexed` goes with every write: a query cannot see a default, or what is derived.
 */
export function writeChanged(
  writes: Writes,
  document: DocumentReference,
  before: object | null | undefined,
  after: object,
  indexed: object = {},
): void {
  if (before === after) return;
  if (!before) {
    writes.set(document, { ...after, ...indexed });
    return;
  }
  const changes = { ...Object.fromEntries(differences(before, after, [])), ...indexed };
  if (Object.keys(changes).length > 0) writes.update(document, changes);
}

/** A document's id is its name, and not among its fields. */
export function withoutId({ id, ...fields }: { id: string }): object {
  return fields;
}
