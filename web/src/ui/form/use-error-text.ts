import type { FieldError } from 'react-hook-form';
import { readIssue } from '@domain/input/issue-message';
import { useLanguage } from '@/locales/use-language';

/** What is wrong with a field, in the reader's language. */
export function useErrorText(error: FieldError | undefined): string | undefined {
  const { say } = useLanguage();
  // A field whose lines make a list has an error for each line that is at fault.
  const message = [error].flat().find(Boolean)?.message;
  return message === undefined ? undefined : say(readIssue(message));
}
