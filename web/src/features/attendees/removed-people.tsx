import Accordion from '@mui/material/Accordion';
import AccordionDetails from '@mui/material/AccordionDetails';
import AccordionSummary from '@mui/material/AccordionSummary';
import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { RemovedList } from './removed-list';

/** Folded away, and not read until it is opened. */
export function RemovedPeople({ groupId }: { groupId: string }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  return (
    <div>
      <Accordion slotProps={{ heading: { component: 'h2' }, transition: { unmountOnExit: true } }}>
        <AccordionSummary
          id={id}
          aria-controls={`${id}-list`}
          expandIcon={<ChevronDown />}
          sx={{ px: { xs: 2, sm: 2.5 } }}
        >
          {t('manage.removed.title')}
        </AccordionSummary>
        <AccordionDetails sx={{ display: 'grid', gap: 1.5, px: { xs: 2, sm: 2.5 } }}>
          <RemovedList groupId={groupId} />
        </AccordionDetails>
      </Accordion>
    </div>
  );
}
