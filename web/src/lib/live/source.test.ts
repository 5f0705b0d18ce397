import { expect, it, vi } from 'vitest';
import { all, follow, just, map, once, type Source } from './source';

function manual<Value>() {
  const listeners = new Set<(value: Value) => void>();
  const source: Source<Value> = (emit) => {
    listeners.add(emit);
    return () => listeners.delete(emit);
  };
  return { source, listeners, send: (value: Value) => listeners.forEach((emit) => emit(value)) };
}

it('all waits for every source, and keeps their order', () => {
  const [first, second] = [manual<string>(), manual<string>()];
  const emit = vi.fn();
  all([first.source, second.source])(emit, vi.fn());
  second.send('b');
  expect(emit).not.toHaveBeenCalled();
  first.send('a');
  expect(emit).toHaveBeenLastCalledWith(['a', 'b']);
});

it('follow leaves the source that it no longer leads to', () => {
  const rooms = { hall: manual<string>(), yard: manual<string>() };
  const where = manual<keyof typeof rooms>();
  const stop = follow(where.source, (room) => rooms[room].source)(vi.fn(), vi.fn());
  where.send('hall');
  where.send('yard');
  expect([rooms.hall.listeners.size, rooms.yard.listeners.size]).toEqual([0, 1]);
  stop();
  expect([where.listeners.size, rooms.yard.listeners.size]).toEqual([0, 0]);
});

it('map turns a throw into a failure', () => {
  const fail = vi.fn();
  map(just('{'), JSON.parse)(vi.fn(), fail);
  expect(fail).toHaveBeenCalledWith(expect.any(SyntaxError));
});

it('once says nothing to a listener that has left', async () => {
  const answer = Promise.resolve(1);
  const emit = vi.fn();
  once(() => answer)(emit, vi.fn())();
  await answer;
  expect(emit).not.toHaveBeenCalled();
});
