import { describe, expect, test } from 'vitest';
import type { Message } from '@domain/conversation/message';
import { emptyList, withHeard, type SteadyList } from './steady-list';

/** `c3` is thread c, last active at 3. A plus marks one with replies. */
function hear(list: SteadyList, threads: string, hasMore = false): SteadyList {
  const items = (threads.match(/\S+/g) ?? []).map(
    (word) =>
      ({
        id: word.charAt(0),
        activeAt: new Date(parseInt(word.slice(1))),
        replyCount: Number(word.endsWith('+')),
      }) as Message,
  );
  return withHeard(list, { items, hasMore });
}

const shown = ({ rows }: SteadyList) =>
  rows.map(({ message, gone }) => (gone ? `(${message.id})` : message.id)).join(' ');

describe('a steady list', () => {
  const three = hear(emptyList(3), 'e5 d4 c3', true);

  test('keeps its order when a thread gets a reply', () => {
    const list = hear(three, 'c6+ e5 d4', true);
    expect(shown(list)).toBe('e d c');
    expect(list.rows[2]?.message.replyCount).toBe(1);
  });

  test('puts a new thread first, and an old one that is woken last', () => {
    expect(shown(hear(three, 'a7+ f6 e5 d4 c3', true))).toBe('f e d c a');
  });

  test('keeps a thread that is pushed off the page, and shows no more of the next than that', () => {
    const pushed = hear(three, 'f6 e5 d4', true);
    expect([shown(pushed), pushed.needsPage]).toEqual(['f e d c', true]);
    const followed = hear(pushed, 'f6 e5 d4 c3 b2 a1');
    expect(shown(followed)).toBe('f e d c');
    expect(followed).toMatchObject({ needsPage: false, hasOlder: true });
  });

  test('marks a deleted thread in its place, even the last', () => {
    expect(shown(hear(three, 'e5 c3 b2', true))).toBe('e (d) c');
    expect(shown(hear(three, 'e5 d4 b2', true))).toBe('e d (c)');
    expect(shown(hear(hear(emptyList(3), 'a1'), ''))).toBe('(a)');
  });

  test('adds older threads once they are asked for and have come', () => {
    const asked = hear({ ...three, wanted: 3 }, 'e5 d4 c3', true);
    expect(asked.needsPage).toBe(true);
    const all = hear(asked, 'e5 d4 c3 b2 a1');
    expect(shown(all)).toBe('e d c b a');
    expect(all).toMatchObject({ wanted: 0, needsPage: false, hasOlder: false });
  });

  test('shows a new thread that was stamped just before the last one', () => {
    const list = hear(hear(emptyList(3), ''), 'b2');
    expect(shown(hear(list, 'b2 a1'))).toBe('a b');
  });
});
