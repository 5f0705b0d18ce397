import {
  catchError,
  combineLatest,
  connect,
  defaultIfEmpty,
  mergeMap,
  of,
  takeUntil,
  throwError,
  type Observable,
  type OperatorFunction,
} from 'rxjs';
import { isDenied } from '@/lib/failure';

/** Like `combineLatest`, which says nothing at all of an empty list. */
export function combineAll<Value>(sources: Observable<Value>[]): Observable<Value[]> {
  return combineLatest(sources).pipe(defaultIfEmpty([]));
}

/**
 * Like `switchMap`, but it opens the new source before it closes the old one. Firestore then keeps,
 * and does not read again, what both listen to.
 */
export function switchMapOverlapping<From, To>(
  leadsTo: (value: From) => Observable<To>,
): OperatorFunction<From, To> {
  return connect((values) =>
    values.pipe(mergeMap((value) => leadsTo(value).pipe(takeUntil(values)))),
  );
}

/** Ends with this value, and no error, if the rules refuse the listener. */
export function ifDenied<Value, Other>(value: Other): OperatorFunction<Value, Value | Other> {
  return catchError((error: unknown) => (isDenied(error) ? of(value) : throwError(() => error)));
}
