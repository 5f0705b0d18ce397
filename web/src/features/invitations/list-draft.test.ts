import { expect, test } from 'vitest';
import { withFile } from './list-draft';

test('a file keeps what was typed and other files, and replaces its own older text', () => {
  const first = withFile({ text: 'ann@example.org\n' }, { name: 'a.csv', text: 'bob@example' });
  const mended = withFile(first, { name: 'a.csv', text: 'bob@example.org' });
  const { text } = withFile(mended, { name: 'b.csv', text: 'cai@example.org' });
  expect(text).toBe('ann@example.org\nbob@example.org\ncai@example.org');
});
