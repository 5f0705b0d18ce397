import Alert from '@mui/material/Alert';
import { useMemo, type ReactNode } from 'react';
import type { DescriptionFormat } from '@domain/descriptions/description';
import { formatDescription } from '@domain/descriptions/format-description';
import { describeFailure } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';
import { Description } from '@/ui/description';

export interface PreviewProps {
  text: string;
  format: DescriptionFormat;
}

/** A description as the server would store it. This brings the parser, so load it lazily. */
export function DescriptionPreview({ text, format }: PreviewProps): ReactNode {
  const { say } = useLanguage();
  const { formatted, error } = useMemo(() => {
    try {
      return { formatted: formatDescription(text, format) };
    } catch (refusal) {
      return { error: refusal };
    }
  }, [text, format]);
  if (formatted === undefined) return <Alert severity="error">{say(describeFailure(error))}</Alert>;
  return <Description of={{ description: text, formatted }} />;
}
