import MarkdownIt, { type Token } from 'markdown-it';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { invalidField } from '../refusal';
import type { Described, DescriptionFormat } from './description';

// What is not enabled stays as it was typed: raw HTML, entities, images, code and tables.
const markdown = new MarkdownIt('zero', { linkify: true, breaks: true }).enable([
  'autolink',
  'emphasis',
  'escape',
  'heading',
  'hr',
  'link',
  'linkify',
  'list',
  'newline',
]);
markdown.validateLink = (url) => /^(https?:\/\/|mailto:)\S/i.test(url);

// People expect a line that is not indented to end a list, where Markdown adds it to the last item.
markdown.block.ruler.before(
  'paragraph',
  'end_of_list',
  ({ sCount, blkIndent }, line, _, asking) => asking && (sCount[line] ?? 0) < blkIndent,
  { alt: ['paragraph'] },
);

/** Without "https://", an address must look more like one than "at 7.It" or "main.py" does. */
const BARE_ADDRESS = /^www\.|\.(com|org|net)$|\.[a-z]+\//;

const findLinks = markdown.linkify.set({ fuzzyLink: true }).match.bind(markdown.linkify);
markdown.linkify.match = (text) =>
  findLinks(text)?.filter(({ schema, raw }) => schema !== '' || BARE_ADDRESS.test(raw)) ?? [];

/** What people type without knowing Markdown, as Markdown has to be told it. */
function asMeant(typed: string): string {
  return typed
    .replace(/^( *)•\s/gm, '$1- ')
    .replace(/^# (?=\p{Ll})/gmu, '\\# ')
    .replace(/(?<=\d)\*(?=\d)/g, '\\*')
    .replaceAll('](www.', '](https://www.');
}

/** These lay out any text, and so are no formatting. */
const UNMARKED = ['paragraph_open', 'paragraph_close', 'inline', 'text', 'softbreak'];

function fitToPage(token: Token): void {
  if (token.type === 'link_open') {
    token.attrSet('rel', 'ugc nofollow noreferrer');
    token.attrSet('target', '_blank');
  }
  // Or the page would count on, and change the dates in "1. May, 8. May".
  if (token.type === 'list_item_open' && token.info) token.attrSet('value', token.info);
  // The page has the first two levels.
  if (token.type.startsWith('heading')) token.tag = 'h3';
  if (token.type.endsWith('list_open')) token.attrSet('dir', 'auto');
}

function textOf({ type, content, children, info, markup, level }: Token): string {
  if (children) return children.map(textOf).join('');
  if (type === 'list_item_open') return info ? `${info}${markup} ` : '• ';
  if (type.endsWith('break')) return '\n';
  if (type.endsWith('list_close')) return level === 0 ? '\n' : '';
  if (type === 'paragraph_close' || type === 'heading_close') return level === 0 ? '\n\n' : '\n';
  return content;
}

const withoutSpace = (text: string) => text.replace(/\s/g, '');

/** What is stored beside a description. Throws a Refusal if that would be too large. */
export function formatDescription(
  description: string,
  format: DescriptionFormat = 'markdown',
): Described['formatted'] {
  if (format === 'plain') return null;
  const blocks = markdown.parse(asMeant(description), {});
  const tokens = blocks.flatMap((token) => [token, ...(token.children ?? [])]);
  const text = blocks.map(textOf).join('').trim();
  const unmarked = tokens.every(({ type }) => UNMARKED.includes(type));
  if (text === '' || (unmarked && withoutSpace(text) === withoutSpace(description))) return null;

  tokens.forEach(fitToPage);
  const html = markdown.renderer.render(blocks, markdown.options, {});
  if (new TextEncoder().encode(html + text).length > LIMITS.formattedBytes) {
    throw invalidField('description', phrase('input.tooMuchFormatting'));
  }
  return { html, text };
}
