import TextField from '@mui/material/TextField';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { copyLink } from '@/lib/share-link';
import { RowAction } from '@/ui/row-action';
import { manageWording } from '@/wording/manage';

const wording = manageWording.series;

export function LastingAddress({ seriesId }: { seriesId: string }): ReactNode {
  const address = window.location.origin + paths.series(seriesId);
  const endAdornment = (
    <RowAction label={wording.copy} icon={Copy} onClick={() => void copyLink(address)} />
  );
  return (
    <TextField
      label={wording.address}
      helperText={wording.addressHint}
      value={address}
      slotProps={{ input: { readOnly: true, endAdornment, sx: { pr: 0.5 } } }}
    />
  );
}
