import { ENGLISH } from '../language/choose-language';
import type { Translate } from '../language/messages';

/** A report with no name behind it is stored with English words in that place. */
export function reporterName(stored: string, t: Translate): string {
  if (stored === ENGLISH.t('stored.reportByVisitor')) return t('admin.reporter.visitor');
  return stored === ENGLISH.t('stored.reportByFormerMember') ? t('admin.reporter.former') : stored;
}
