import type { FieldError } from 'react-hook-form';
import { readIssue } from '@domain/input/issue-message';
import { useLanguage } from '@/locales/use-language';

/** What is wrong with a field, in the reader's language. */
export function useErrorText(error: FieldError | undefined): string | undefined {
  const { say } = useLanguage();
  return error?.message === undefined ? undefined : say(readIssue(error.message));
}
