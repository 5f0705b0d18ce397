import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { CalendarSync, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyLink } from '@/lib/share-link';
import { useLanguage } from '@/locales/use-language';

interface Props {
  url: string;
  hint: string;
  autoFocus?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** The address of a calendar, with the ways to subscribe to it. */
export function FeedAddress({ url, hint, autoFocus, children }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <div>
      <TextField
        autoFocus={autoFocus}
        fullWidth
        label={t('calendar.feed.address')}
        helperText={hint}
        value={url}
        onFocus={(event) => event.target.select()}
        slotProps={{ htmlInput: { readOnly: true } }}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
        <Button
          variant="contained"
          startIcon={<CalendarSync size={18} />}
          href={url.replace(/^https?:/, 'webcal:')}
        >
          {t('calendar.feed.subscribe')}
        </Button>
        <Button
          variant="outlined"
          startIcon={<Copy size={18} />}
          onClick={() => void copyLink(url, t)}
        >
          {t('calendar.feed.copy')}
        </Button>
        {children}
      </Box>
    </div>
  );
}
