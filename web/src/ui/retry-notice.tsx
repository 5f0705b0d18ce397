import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { failureWording } from '@/wording/failure';

export function RetryNotice({ text, onRetry }: { text: string; onRetry: () => void }): ReactNode {
  const retry = (
    <Button color="inherit" size="small" onClick={onRetry}>
      {failureWording.retry}
    </Button>
  );
  return (
    <Alert severity="error" action={retry}>
      {text}
    </Alert>
  );
}
