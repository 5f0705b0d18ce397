import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { isReversed, type Filters } from '@domain/discover/filters';
import { useLanguage } from '@/locales/use-language';

type Days = Pick<Filters, 'from' | 'to'>;

/** Without a limit, a browser takes years of six digits. */
const DATE_FIELD = { htmlInput: { max: '9999-12-31' } };

interface Props {
  days: Days;
  onChoose: (days: Days) => void;
  onClose: () => void;
}

export function DatesDialog({ days, onChoose, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const [from, setFrom] = useState(days.from);
  const [to, setTo] = useState(days.to);
  // Not while a year is still being typed.
  const [tried, setTried] = useState(false);
  const reversed = isReversed({ from, to });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (!reversed) onChoose({ from, to });
  }

  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth>
      <form onSubmit={submit}>
        <DialogTitle>{t('discover.when.title')}</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 2 }}>
          <TextField
            type="date"
            label={t('discover.when.from')}
            value={from}
            onChange={({ target }) => setFrom(target.value)}
            slotProps={DATE_FIELD}
          />
          <TextField
            type="date"
            label={t('discover.when.to')}
            value={to}
            onChange={({ target }) => setTo(target.value)}
            error={tried && reversed}
            helperText={tried && reversed && t('discover.when.reversed')}
            slotProps={{ ...DATE_FIELD, formHelperText: { role: 'alert' } }}
          />
        </DialogContent>
        <DialogActions sx={{ button: { flexGrow: { xs: 1, sm: 0 } } }}>
          {(days.from || days.to) && (
            <Button onClick={() => onChoose({ from: '', to: '' })} sx={{ mr: 'auto', px: 1 }}>
              {t('discover.when.any')}
            </Button>
          )}
          <Button variant="outlined" onClick={onClose}>
            {t('layout.cancel')}
          </Button>
          <Button type="submit" variant="contained">
            {t('discover.when.apply')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
