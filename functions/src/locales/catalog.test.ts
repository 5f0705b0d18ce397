import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from './en/index';

function messagesOf(node: object, prefix = ''): [id: string, text: string][] {
  return Object.entries(node).flatMap(([key, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + key, value]] : messagesOf(value, `${prefix}${key}.`),
  );
}

test('every message parses as ICU', () => {
  const messages = messagesOf(en);
  expect(messages).toContainEqual(['bookings.line.join', en.bookings.line.join]);
  for (const [id, text] of messages) {
    expect(() => new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }), id).not.toThrow();
  }
});
