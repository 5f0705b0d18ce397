import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import GlobalStyles from '@mui/material/GlobalStyles';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Club } from '@domain/clubs/club';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { PosterSheet, SHEET } from './poster-sheet';

const PREVIEW_SCALE = 0.3;

/** A tab that has been left stays in the page, and must not take over the printing of another. */
const WITH_POSTER = 'html:has([data-poster-preview]:not([hidden] *))';

const PRINT_STYLES = {
  '[data-poster-print]': { display: 'none' },
  // Without margins, the browser has nowhere to print the dashboard's address.
  '@page poster': { size: 'portrait', margin: 0 },
  '@media print': {
    [`${WITH_POSTER}, ${WITH_POSTER} body`]: {
      page: 'poster',
      background: '#fff',
      colorScheme: 'light',
    },
    [`${WITH_POSTER} body > :not([data-poster-print])`]: { display: 'none' },
    // What is fixed is centred on paper of any size, and never starts a second page.
    [`${WITH_POSTER} [data-poster-print]`]: {
      position: 'fixed',
      inset: 0,
      display: 'grid',
      placeContent: 'center',
    },
  },
} as const;

/** A small copy with its button. While it shows, printing the page prints the poster alone. */
export function PrintablePoster({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'grid', alignContent: 'start', justifyContent: 'center', gap: 1.5 }}>
      <Box
        data-poster-preview
        role="img"
        aria-label={t('clubShare.poster.preview', { club: club.name })}
        sx={{
          boxSizing: 'content-box',
          width: SHEET.width * PREVIEW_SCALE,
          height: SHEET.height * PREVIEW_SCALE,
          p: 1.25,
          overflow: 'clip',
          border: HAIRLINE,
          borderRadius: RADIUS.control,
          bgcolor: 'common.white',
          '> *': { scale: String(PREVIEW_SCALE), transformOrigin: '0 0' },
        }}
      >
        <PosterSheet club={club} />
      </Box>
      <Button
        variant="outlined"
        size="small"
        startIcon={<Printer size={18} />}
        onClick={() => window.print()}
      >
        {t('clubShare.poster.print')}
      </Button>
      <GlobalStyles styles={PRINT_STYLES} />
      {createPortal(
        <div data-poster-print>
          <PosterSheet club={club} />
        </div>,
        document.body,
      )}
    </Box>
  );
}
