import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { Globe, LocateFixed, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import type { City } from '@domain/cities/city';
import { CityInput } from '@/entities/city/city-input';
import { useLanguage } from '@/locales/use-language';

/** The field turns its text into a city when it loses the focus, which would outrun the press. */
const keepFocus = (event: SyntheticEvent) => event.preventDefault();

/** High on the screen, to leave room for the cities and for a phone's keyboard. */
const AT_TOP = { container: { sx: { alignItems: 'flex-start', pt: { sm: '12vh' } } } };

interface Props {
  /** Null for anywhere. */
  onChoose: (city: City | null) => void;
  onLocate: () => void;
  onClose: () => void;
}

export function PlaceDialog({ onChoose, onLocate, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  // The field may settle on a city after the dialog has closed.
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth slotProps={AT_TOP}>
      <DialogTitle sx={{ pr: 7 }}>{t('discover.place.title')}</DialogTitle>
      <IconButton
        aria-label={t('discover.place.close')}
        onMouseDown={keepFocus}
        onClick={onClose}
        sx={{ position: 'absolute', top: 15, right: 12 }}
      >
        <X size={20} />
      </IconButton>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2, pt: 0 }}>
        <CityInput
          autoFocus
          label={t('discover.place.city')}
          helperText={t('discover.place.remembered')}
          value={null}
          onChange={(city) => {
            if (city && isOpen.current) onChoose(city);
          }}
        />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, button: { flexGrow: 1 } }}>
          <Button
            variant="outlined"
            startIcon={<LocateFixed size={18} />}
            onMouseDown={keepFocus}
            onClick={onLocate}
          >
            {t('discover.place.usePosition')}
          </Button>
          <Button
            variant="outlined"
            startIcon={<Globe size={18} />}
            onMouseDown={keepFocus}
            onClick={() => onChoose(null)}
          >
            {t('discover.place.anywhere')}
          </Button>
        </Box>
        <Typography variant="caption" color="textSecondary">
          {t('discover.place.rounded')}
        </Typography>
      </DialogContent>
    </Dialog>
  );
}
