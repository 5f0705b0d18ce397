import { phrase } from '../language/phrase';
import { isMistyped, type Finding } from './addresses';
import { LEAD } from './free-line';

const TITLE_WORD =
  /\b(?:members?|membership|club|society|group|list|roster|contacts?|questions|export(?:ed)?|mitglieder\w*|\w*liste|membres|(?:19|20)\d\d)\b/i;
const LABEL = /(?<!\S)\(?\p{Ll}+:/u;
const NAMES_SOMEONE = /:\s*\p{Lu}\p{L}+ \p{Lu}/u;
const MOST_WORDS_A_NAME = 5;

/** By its first words alone, as a person's further cells may well say "member". */
export function isTitle(line: string): boolean {
  const text = line
    .slice(0, 500)
    .replace(LEAD, '')
    .replace(/mailto:/gi, '');
  const [start = ''] = text.replace(/^[\s,;|"]+/, '').split(/[,;\t|<]|[^\s,;|<]*@/);
  if (TITLE_WORD.test(start)) return true;
  const isSentence = LABEL.test(start) || start.trim().split(/\s+/).length > MOST_WORDS_A_NAME;
  return isSentence && line.includes('@');
}

/** What is told of a finding in a title. Its addresses invite nobody, and none goes unmentioned. */
export function inTitle(finding: Finding, title: string): Finding[] {
  if ('name' in finding) {
    const { email } = finding;
    return [{ email, reason: phrase('invitations.skipped.inTitle', { email }) }];
  }
  return title.includes('@') || isMistyped(title) || NAMES_SOMEONE.test(title) ? [finding] : [];
}
