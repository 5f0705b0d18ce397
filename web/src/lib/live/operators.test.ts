import { Observable, Subject } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { combineAll, switchMapOverlapping } from './operators';

it('combineAll has a value for no sources', () => {
  const next = vi.fn();
  combineAll([]).subscribe(next);
  expect(next.mock.calls).toEqual([[[]]]);
});

it('switchMapOverlapping opens the next source, and only then leaves the last', () => {
  const events: string[] = [];
  const listenTo = (room: string) =>
    new Observable(() => {
      events.push(`open ${room}`);
      return () => events.push(`close ${room}`);
    });
  const where = new Subject<string>();
  const subscription = where.pipe(switchMapOverlapping(listenTo)).subscribe();
  where.next('hall');
  where.next('yard');
  expect(events).toEqual(['open hall', 'open yard', 'close hall']);
  subscription.unsubscribe();
  expect(events.at(-1)).toBe('close yard');
  expect(where.observed).toBe(false);
});
