import { withoutBidiControls } from '../../domain/input/visible-text';
import type { Translate } from '../../domain/language/messages';
import type { MailPicture } from '../../domain/notices/mail-picture';
import { lineText, type NoticeWords } from '../../domain/notices/notice-line';
import { SITE } from '../../domain/site';

export interface LabelledLink {
  label: string;
  url: string;
}

/** What a mail says. All of it is plain text, whoever wrote it. */
export interface MailBody extends NoticeWords {
  picture?: MailPicture;
  action: LabelledLink;
  /** Lesser links, under the button. */
  otherActions?: LabelledLink[];
  footer: LabelledLink[];
}

/** What ends every footer: the link to the imprint, if the site has one. */
export function siteLinks(siteUrl: string, t: Translate): LabelledLink[] {
  return SITE.imprint ? [{ label: t('mail.imprint'), url: `${siteUrl}/imprint` }] : [];
}

export function mailText({ title, lines, action, otherActions = [], footer }: MailBody): string {
  const spelledOut = ({ label, url }: LabelledLink) => `${label}: ${url}`;
  const signature = ['-- ', SITE.name, ...footer.map(spelledOut)].join('\n');
  const actions = [action, ...otherActions].map(spelledOut);
  const paragraphs = [title, ...lines.map(lineText), ...actions, signature];
  return withoutBidiControls(`${paragraphs.join('\n\n')}\n`);
}
