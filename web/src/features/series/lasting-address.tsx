import TextField from '@mui/material/TextField';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { copyLink } from '@/lib/share-link';
import { useLanguage } from '@/locales/use-language';
import { RowAction } from '@/ui/row-action';

export function LastingAddress({ seriesId }: { seriesId: string }): ReactNode {
  const { t } = useLanguage();
  const address = window.location.origin + paths.series(seriesId);
  const endAdornment = (
    <RowAction
      label={t('manage.series.copy')}
      icon={Copy}
      onClick={() => void copyLink(address, t)}
    />
  );
  return (
    <TextField
      label={t('manage.series.address')}
      helperText={t('manage.series.addressHint')}
      value={address}
      slotProps={{ input: { readOnly: true, endAdornment, sx: { pr: 0.5 } } }}
    />
  );
}
