import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { SettingsCard } from '@/ui/settings-card';
import { accountWording as wording } from '@/wording/account';
import { exportData } from './api/export-data';
import { DeleteAccountDialog } from './delete-account-dialog';

export function YourData(): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const download = useAction(async () => {
    const json = JSON.stringify(await exportData(), null, 2);
    saveFile(new Blob([json], { type: 'application/json' }), wording.fileName);
  }, wording.downloadFailed);

  return (
    <SettingsCard title={wording.title} intro={wording.intro}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="outlined"
          startIcon={<Download size={18} />}
          loading={download.busy}
          onClick={download.run}
        >
          {wording.download}
        </Button>
        <Button color="error" onClick={() => setDeleting(true)}>
          {wording.delete}
        </Button>
      </Box>
      {deleting && <DeleteAccountDialog onClose={() => setDeleting(false)} />}
    </SettingsCard>
  );
}
