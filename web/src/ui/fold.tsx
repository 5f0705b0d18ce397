import Accordion from '@mui/material/Accordion';
import AccordionDetails from '@mui/material/AccordionDetails';
import AccordionSummary from '@mui/material/AccordionSummary';
import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  openAtFirst?: boolean;
  children: ReactNode;
}

/** A section that is folded away. Its content is not mounted, and so reads nothing, until it is opened. */
export function Fold({ title, openAtFirst, children }: Props): ReactNode {
  const id = useId();
  return (
    <div>
      <Accordion
        defaultExpanded={openAtFirst}
        slotProps={{ heading: { component: 'h2' }, transition: { unmountOnExit: true } }}
      >
        <AccordionSummary
          id={id}
          aria-controls={`${id}-list`}
          expandIcon={<ChevronDown />}
          sx={{ px: { xs: 2, sm: 2.5 } }}
        >
          {title}
        </AccordionSummary>
        <AccordionDetails
          sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5, px: { xs: 2, sm: 2.5 } }}
        >
          {children}
        </AccordionDetails>
      </Accordion>
    </div>
  );
}
