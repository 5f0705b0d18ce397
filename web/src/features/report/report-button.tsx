import Button from '@mui/material/Button';
import { Flag } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import type { Reported } from './report-choices';

const ReportDialog = lazy(async () => ({
  default: (await import('./report-dialog')).ReportDialog,
}));

export function ReportButton(reported: Exclude<Reported, { kind: 'message' }>): ReactNode {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        startIcon={<Flag size={16} />}
        onClick={() => setOpen(true)}
        sx={{ justifySelf: 'start', ml: -1.5, color: 'text.secondary' }}
      >
        {t(`report.${reported.kind}`)}
      </Button>
      {open && (
        <LazyPart onFailure={() => setOpen(false)}>
          <ReportDialog reported={reported} onClose={() => setOpen(false)} />
        </LazyPart>
      )}
    </>
  );
}
