import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { keepFocus } from '@/ui/keep-focus';
import { Note, Section } from '@/ui/section';
import { getClubExport } from './api/get-club-export';

export function ExportClub({ clubId }: { clubId: string }): ReactNode {
  const { t } = useLanguage();
  const download = useAction(async () => {
    saveFile(await getClubExport(clubId), `${clubId}.zip`);
  }, t('clubManage.export.failed'));

  return (
    <Section title={t('clubManage.export.title')}>
      <Note>{t('clubManage.export.text')}</Note>
      <div ref={keepFocus}>
        <Button
          variant="outlined"
          startIcon={<Download size={18} />}
          loading={download.busy}
          onClick={download.run}
        >
          {t('clubManage.export.open')}
        </Button>
      </div>
    </Section>
  );
}
