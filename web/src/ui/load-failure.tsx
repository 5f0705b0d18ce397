import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { describeFailure } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from './empty-state';

interface Props {
  title: string;
  error: Error;
  onRetry: () => void;
  heading?: 'h1' | 'h2' | 'h3';
}

export function LoadFailure({ title, error, onRetry, heading }: Props): ReactNode {
  const { t, say } = useLanguage();
  return (
    <EmptyState
      picture="error"
      heading={heading}
      title={title}
      text={say(describeFailure(error))}
      action={
        <Button variant="contained" onClick={onRetry}>
          {t('failure.retry')}
        </Button>
      }
    />
  );
}
