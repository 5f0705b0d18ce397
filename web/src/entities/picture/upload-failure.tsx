import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { describeFailure } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';

interface Props {
  error: unknown;
  /** Left out for a file that was refused before any upload. */
  onRetry?: () => void;
  onClose: () => void;
}

export function UploadFailure({ error, onRetry, onClose }: Props): ReactNode {
  const { t, say } = useLanguage();
  return (
    <Alert severity="error" closeText={t('picture.dismiss')} onClose={onClose} sx={{ mt: 1 }}>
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
