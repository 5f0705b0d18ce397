import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { SettingsCard } from '@/ui/settings-card';
import { exportData } from './api/export-data';
import { DeleteAccountDialog } from './delete-account-dialog';

export function YourData(): ReactNode {
  const { t } = useLanguage();
  const [deleting, setDeleting] = useState(false);
  const download = useAction(async () => {
    const json = JSON.stringify(await exportData(), null, 2);
    saveFile(new Blob([json], { type: 'application/json' }), t('account.fileName'));
  }, t('account.downloadFailed'));

  return (
    <SettingsCard title={t('account.title')} intro={t('account.intro')}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="outlined"
          startIcon={<Download size={18} />}
          loading={download.busy}
          onClick={download.run}
        >
          {t('account.download')}
        </Button>
        <Button color="error" onClick={() => setDeleting(true)}>
          {t('account.delete')}
        </Button>
      </Box>
      {deleting && <DeleteAccountDialog onClose={() => setDeleting(false)} />}
    </SettingsCard>
  );
}
