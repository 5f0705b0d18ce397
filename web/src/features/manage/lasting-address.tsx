import TextField from '@mui/material/TextField';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { RowAction } from '@/components/row-action';
import { paths } from '@/lib/paths';
import { manageWording } from '@/wording/manage';

const wording = manageWording.series;

async function copy(address: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(address);
    toast.success(wording.copied);
  } catch {
    toast.error(wording.copyFailed);
  }
}

export function LastingAddress({ seriesId }: { seriesId: string }): ReactNode {
  const address = window.location.origin + paths.series(seriesId);
  const endAdornment = (
    <RowAction label={wording.copy} icon={Copy} onClick={() => void copy(address)} />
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
