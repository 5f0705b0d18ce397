import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useRawApi } from '@/lib/api/use-api';
import { saveFile } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { manageWording } from '@/wording/manage';

const wording = manageWording.csv;

export function CsvButton({ group }: { group: Group }): ReactNode {
  const api = useRawApi();
  const download = useAction(async () => {
    const response = await api('GET', `/groups/${group.id}/attendees.csv`);
    // Read as text, it would lose the byte order mark that tells Excel its encoding.
    saveFile(await response.blob(), `attendees-${group.startDate}.csv`);
  }, wording.failed);

  return (
    <Button
      variant="outlined"
      size="small"
      startIcon={<Download size={18} />}
      loading={download.busy}
      onClick={download.run}
    >
      {wording.open}
    </Button>
  );
}
