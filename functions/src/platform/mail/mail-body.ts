import escape from 'escape-html';
import { withoutBidiControls } from '../../domain/input/visible-text';
import { SITE } from '../../domain/site';

interface Link {
  label: string;
  url: string;
}

/** What a mail says. All of it is plain text, whoever wrote it. */
export interface MailBody {
  title: string;
  lines: string[];
  action: Link;
  /** Lesser links, under the button. */
  otherActions?: Link[];
  footer: Link[];
}

export function mailText({ title, lines, action, otherActions = [], footer }: MailBody): string {
  const spelledOut = ({ label, url }: Link) => `${label}: ${url}`;
  const signature = ['-- ', SITE.name, ...footer.map(spelledOut)].join('\n');
  const actions = [action, ...otherActions].map(spelledOut);
  return withoutBidiControls(`${[title, ...lines, ...actions, signature].join('\n\n')}\n`);
}

// Mail programs drop style sheets, so every style is inline.
const STYLE = {
  page: 'margin:0;padding:24px 12px;background:#faf7f2;color:#1d1a17;font:16px/1.5 system-ui,sans-serif',
  column: 'max-width:520px;margin:0 auto;overflow-wrap:anywhere',
  card: 'padding:28px;background:#fff;border:1px solid #e8e1d6;border-radius:16px',
  title: 'margin:0 0 16px;font-size:22px;line-height:1.25',
  line: 'margin:0 0 10px',
  button:
    'display:inline-block;margin-top:12px;padding:12px 22px;border-radius:12px;background:#1d1a17;color:#fff;font-weight:600;text-decoration:none',
  otherAction: 'font-size:14px;color:#6b6257',
  small: 'font-size:13px;color:#6b6257',
};

export function mailHtml(body: MailBody, locale: string): string {
  const { title, lines, action, otherActions = [], footer } = body;
  const anchor = ({ label, url }: Link, style: string) =>
    `<a href="${escape(url)}" style="${style}">${escape(label)}</a>`;
  const paragraph = (line: string) =>
    `<p dir="auto" style="${STYLE.line}">${escape(line).replaceAll('\n', '<br>')}</p>`;

  return withoutBidiControls(`<!doctype html>
<html lang="${new Intl.Locale(locale).language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(title)}</title></head>
<body style="${STYLE.page}"><div style="${STYLE.column}">
<p><strong>${escape(SITE.name)}</strong></p>
<div style="${STYLE.card}">
<h1 style="${STYLE.title}">${escape(title)}</h1>
${lines.map(paragraph).join('\n')}
${anchor(action, STYLE.button)}
${otherActions.map((link) => `<p style="margin:16px 0 0">${anchor(link, STYLE.otherAction)}</p>`).join('\n')}
</div>
<p style="${STYLE.small}">${footer.map((link) => anchor(link, STYLE.small)).join(' · ')}</p>
</div></body>
</html>`);
}
