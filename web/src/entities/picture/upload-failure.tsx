import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { describeFailure } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';

interface Props {
  error: unknown;
  /** Left out for a file that was refused before any upload. */
  onRetry?: () => void;
}

export function UploadFailure({ error, onRetry }: Props): ReactNode {
  const { t, say } = useLanguage();
  return (
    <Alert severity="error" sx={{ mt: 1 }}>
      {onRetry && `${t('picture.failed')} `}
      {say(describeFailure(error))}
      {onRetry && (
        <Button variant="outlined" size="small" onClick={onRetry} sx={{ display: 'flex', mt: 1 }}>
          {t('picture.retry')}
        </Button>
      )}
    </Alert>
  );
}
