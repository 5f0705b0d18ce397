import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

export function RetryNotice({ text, onRetry }: { text: string; onRetry: () => void }): ReactNode {
  const { t } = useLanguage();
  const retry = (
    <Button color="inherit" size="small" onClick={onRetry}>
      {t('failure.retry')}
    </Button>
  );
  return (
    <Alert severity="error" action={retry}>
      {text}
    </Alert>
  );
}
