import Accordion from '@mui/material/Accordion';
import AccordionDetails from '@mui/material/AccordionDetails';
import AccordionSummary from '@mui/material/AccordionSummary';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { ChevronDown } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { FAQ_ENTRIES } from '@domain/language/message-lists';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';

export function Faq(): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const [open, setOpen] = useState<number | null>(0);
  return (
    <Box
      component="section"
      aria-labelledby={id}
      sx={{
        display: 'grid',
        gridTemplateColumns: { md: '1fr 2fr' },
        alignItems: 'start',
        columnGap: 6,
      }}
    >
      <PageHeading
        level="h2"
        id={id}
        title={t('home.faq.title')}
        intro={
          <>
            {t('home.faq.intro')}{' '}
            <Link component={RouterLink} to={paths.contact}>
              {t('home.faq.action')}
            </Link>
          </>
        }
      />
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {FAQ_ENTRIES.map((name, index) => (
          <Accordion
            key={name}
            expanded={open === index}
            onChange={(_, expanded) => setOpen(expanded ? index : null)}
          >
            <AccordionSummary
              id={`${id}-question-${index}`}
              aria-controls={`${id}-answer-${index}`}
              expandIcon={<ChevronDown size={20} />}
            >
              {t(`home.faq.entries.${name}.question`)}
            </AccordionSummary>
            <AccordionDetails>
              <Typography color="textSecondary">{t(`home.faq.entries.${name}.answer`)}</Typography>
            </AccordionDetails>
          </Accordion>
        ))}
      </Box>
    </Box>
  );
}
