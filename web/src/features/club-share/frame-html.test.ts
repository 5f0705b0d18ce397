import { expect, test } from 'vitest';
import { frameHtml } from './frame-html';

test("a club's name stays inside the frame's title", () => {
  expect(frameHtml('https://pastime.example.org/embed/c/go', 'The "Go" <b>& Tea')).toContain(
    '<iframe src="https://pastime.example.org/embed/c/go" title="The &quot;Go&quot; &lt;b&gt;&amp; Tea" ',
  );
});
