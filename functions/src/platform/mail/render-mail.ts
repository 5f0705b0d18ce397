import escape from 'escape-html';
import { withoutBidiControls } from '../../domain/input/visible-text';
import type { MailPicture } from '../../domain/notices/mail-picture';
import { lineText, type MarkedLine, type NoticeLine } from '../../domain/notices/notice-line';
import { SITE } from '../../domain/site';
import { LOGO } from '../../domain/site-settings/logo';
import { mailText, type LabelledLink, type MailBody } from './mail-body';
import { MAIL_WIDTH, STYLE_SHEET, styled, type Part } from './mail-styles';

const PREVIEW_LENGTH = 140;

const paragraph = (part: Part, text: string) =>
  `<p dir="auto" ${styled(part)}>${escape(text).replaceAll('\n', '<br>')}</p>`;

/** Outlook lays out nothing but tables. */
const table = (attributes: string, rows: string) =>
  `<table role="presentation" width="100%" cellpadding="0" cellspacing="0" border="0" ${attributes}>${rows}</table>`;

const row = (attributes: string, content: string) => `<tr><td ${attributes}>${content}</td></tr>`;

const link = ({ label, url }: LabelledLink, part: 'link' | 'button' = 'link') =>
  `<a href="${escape(url)}" ${styled(part)}>${escape(label)}</a>`;

/** With no height and no alternative text, a cover leaves no hole while images are off. */
function image({ url, shape }: MailPicture): string {
  const size = shape === 'cover' ? `width="${MAIL_WIDTH - 2}"` : 'width="72" height="72"';
  return `<img src="${escape(url)}" alt="" ${size} ${styled(shape)}>`;
}

function labelled({ kind, label, value, note }: MarkedLine): string {
  const lead = label && paragraph('label', label);
  const end = note ? paragraph('note', note) : '';
  return lead + paragraph(kind === 'fact' ? 'fact' : 'quoted', value) + end;
}

const isFact = (line: NoticeLine | undefined): line is MarkedLine =>
  typeof line === 'object' && line.kind === 'fact';

const isSmallPrint = (line: NoticeLine) => typeof line === 'object' && line.kind === 'small-print';

/** Facts that follow one another share a box. Each quote has its own, which its words cannot leave. */
function block(line: NoticeLine, index: number, lines: NoticeLine[]): string {
  if (typeof line === 'string') return paragraph('line', line);
  if (line.kind === 'quote') return table(styled('block'), row(styled('quote'), labelled(line)));
  if (!isFact(line) || isFact(lines[index - 1])) return '';
  const end = lines.findIndex((other, at) => at > index && !isFact(other));
  const facts = lines.slice(index, end === -1 ? undefined : end).filter(isFact);
  return table(styled('block'), row(styled('facts'), facts.map(labelled).join('\n')));
}

function card({ title, lines, picture, action, otherActions = [] }: MailBody): string {
  const content = [
    picture?.shape === 'badge' ? image(picture) : '',
    `<h1 dir="auto" ${styled('title')}>${escape(title)}</h1>`,
    ...lines.map(block),
    table(styled('actions'), row(`align="center" ${styled('buttonCell')}`, link(action, 'button'))),
    ...otherActions.map((other) => `<p ${styled('otherActions')}>${link(other)}</p>`),
    ...lines.filter(isSmallPrint).map((line) => paragraph('smallPrint', lineText(line))),
  ];
  const cover = picture?.shape === 'cover' ? row('', image(picture)) : '';
  return table(styled('card'), cover + row(styled('content'), content.join('\n')));
}

function masthead(siteUrl: string): string {
  const name = escape(SITE.name);
  const { anywhere, width, isWide } = LOGO;
  const mark = `<img src="${escape(siteUrl + anywhere)}" alt="${isWide ? name : ''}" width="${width}" ${styled('mark')}>`;
  if (isWide) return table('', row(styled('name'), mark));
  // In a cell of its own, a long name wraps beside the mark and not under it.
  const cells = `<td width="1" nowrap ${styled('name')}>${mark}&nbsp;</td><td ${styled('name')}>${name}</td>`;
  return table('', `<tr valign="baseline">${cells}</tr>`);
}

function mailHtml(body: MailBody, locale: string, siteUrl: string): string {
  // What an inbox shows after the subject. Without it, that would be the subject again.
  const preview = Array.from(body.lines.map(lineText).join(' ')).slice(0, PREVIEW_LENGTH).join('');
  const footer = row(styled('footer'), body.footer.map((one) => link(one)).join('\n'));
  const column = [
    `<!--[if mso]><table role="presentation" width="${MAIL_WIDTH}"><tr><td><![endif]-->`,
    table(styled('column'), row('', masthead(siteUrl) + card(body)) + footer),
    '<!--[if mso]></td></tr></table><![endif]-->',
  ];
  return withoutBidiControls(`<!doctype html>
<html lang="${new Intl.Locale(locale).language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${escape(body.title)}</title>
<style>${STYLE_SHEET}</style>
</head>
<body ${styled('page')}>
<div ${styled('preview')}>${escape(preview)}</div>
${table('', row(`align="center" ${styled('margin')}`, column.join('\n')))}
</body>
</html>`);
}

/** A mail's subject, with its body both as plain text and as HTML. */
export function renderMail(
  body: MailBody,
  locale: string,
  siteUrl: string,
): Record<'subject' | 'text' | 'html', string> {
  return { subject: body.title, text: mailText(body), html: mailHtml(body, locale, siteUrl) };
}
