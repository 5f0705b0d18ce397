import { expect, test } from 'vitest';
import { formatDescription } from './format-description';

const linksIn = (text: string) =>
  [...(formatDescription(text)?.html ?? '').matchAll(/href="([^"]*)"/g)].map(([, href]) => href);

test('bold, lists and line breaks become HTML, and clean text', () => {
  const typed = '# Bring\n\n• **pens**\n• paper\n\n3. Meet\n8. Draw\nOne\nTwo \\- three';
  const { html, text } = formatDescription(typed);
  expect(html.replaceAll('\n', '')).toBe(
    '<h3>Bring</h3><ul dir="auto"><li><strong>pens</strong></li><li>paper</li></ul>' +
      '<ol start="3" dir="auto"><li value="3">Meet</li><li value="8">Draw</li></ol><p>One<br>Two - three</p>',
  );
  expect(text).toBe('Bring\n\n• pens\n• paper\n\n3. Meet\n8. Draw\n\nOne\nTwo - three');
});

test.for([
  ['See https://example.org/a_b_c.', ['https://example.org/a_b_c']],
  ['(www.example.org/map)', ['http://www.example.org/map']],
  ['[Map](HTTPS://example.org)', ['HTTPS://example.org']],
  [
    '[Map](www.example.de), go.org, go.de/map',
    ['https://www.example.de', 'http://go.org', 'http://go.de/map'],
  ],
  ['[Map](https://)', []],
  ['Write to jo@example.org', ['mailto:jo@example.org']],
  ['[x](javascript:alert(1)) [x](JaVa&#115;cript:x) <javascript:x>', []],
  ['[x](data:image/png;base64,AA) [x](/dashboard) [x](tel:123) ftp://x', []],
] as const)('%s links to %j', ([typed, links]) => expect(linksIn(typed)).toEqual(links));

test("links are marked as users' content, HTML shows as text, and no image loads", () => {
  const { html, text } = formatDescription(
    '<img src=x> &amp; ![A "map"](https://example.org/a.png)',
  );
  expect(html).toBe(
    '<p>&lt;img src=x&gt; &amp;amp; !<a href="https://example.org/a.png" ' +
      'rel="ugc nofollow noreferrer" target="_blank">A &quot;map&quot;</a></p>\n',
  );
  expect(text).toBe('<img src=x> &amp; !A "map"');
});

test.for([
  'Two\nlines\n\n\n    and more',
  '<b>5 * 3</b>, snake_case_name, #1 `fan`',
  'C:\\dir',
  'We start at 7.It is fun.So read README.md',
  '# of players: 5*3*2',
  '* * *',
  '#',
  '',
])('nothing is stored beside %j', (typed) => expect(formatDescription(typed)).toBeNull());
