import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { getAttendeesCsv } from './api/get-attendees-csv';

export function CsvButton({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const download = useAction(async () => {
    saveFile(await getAttendeesCsv(group.id), `attendees-${group.startDate}.csv`);
  }, t('manage.csv.failed'));

  return (
    <Button
      variant="outlined"
      size="small"
      startIcon={<Download size={18} />}
      loading={download.busy}
      onClick={download.run}
    >
      {t('manage.csv.open')}
    </Button>
  );
}
