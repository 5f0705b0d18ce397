import type { Translate } from '../../domain/language/messages';
import { REPORTED_KINDS, subjectOf } from '../../domain/moderation/case';
import { reporterName } from '../../domain/moderation/reporter-name';
import { quote } from '../../domain/notices/notice-line';
import { siteLinks, type MailBody } from '../../platform/mail/mail-body';
import { readOldReport, type StoredMessage } from './stored-message';

/** What the operator is mailed of a report: names and words, and no ids. */
export function reportMail(report: StoredMessage, siteUrl: string, t: Translate): MailBody {
  const { title = '', url, reason } = report.caseId ? report : readOldReport(report.message);
  const about = subjectOf(report.caseId ?? '')?.kind;
  const kind = REPORTED_KINDS.find((one) => one === about) ?? 'group';
  const quoted = (label: string, text = '') =>
    text === '' ? [] : [quote(t('mail.report.labelled', { label, text }), label, text)];
  return {
    title: t(`mail.report.title.${kind}`, { name: title }),
    lines: [
      t('mail.report.intro', { name: reporterName(report.name, t) }),
      ...quoted(t('mail.report.reason'), reason),
      ...quoted(t('mail.report.evidence'), report.evidence),
    ],
    action: { label: t('mail.report.open'), url: `${siteUrl}/admin/reports` },
    otherActions: url ? [{ label: t('mail.report.see'), url }] : [],
    footer: siteLinks(siteUrl, t),
  };
}
