import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';

interface Props {
  fileName: string;
  load: () => Promise<Blob>;
}

export function CsvButton({ fileName, load }: Props): ReactNode {
  const { t } = useLanguage();
  const download = useAction(async () => {
    saveFile(await load(), fileName);
  }, t('layout.csv.failed'));

  return (
    <Button
      variant="outlined"
      size="small"
      startIcon={<Download size={18} />}
      loading={download.busy}
      onClick={download.run}
    >
      {t('layout.csv.open')}
    </Button>
  );
}
