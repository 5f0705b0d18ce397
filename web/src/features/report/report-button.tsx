import Button from '@mui/material/Button';
import { Flag } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { LazyPart } from '@/ui/lazy-part';
import { reportWording as wording } from '@/wording/report';

const ReportDialog = lazy(async () => ({
  default: (await import('./report-dialog')).ReportDialog,
}));

export function ReportButton({ groupId }: { groupId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        startIcon={<Flag size={16} />}
        onClick={() => setOpen(true)}
        sx={{ justifySelf: 'start', ml: -1.5, color: 'text.secondary' }}
      >
        {wording.open}
      </Button>
      {open && (
        <LazyPart onFailure={() => setOpen(false)}>
          <ReportDialog groupId={groupId} onClose={() => setOpen(false)} />
        </LazyPart>
      )}
    </>
  );
}
