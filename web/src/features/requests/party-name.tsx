import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

interface Props {
  name: string;
  guests: number;
  /** More badges. */
  children?: ReactNode;
}

export function PartyName({ name, guests, children }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      component="span"
      sx={{
        display: 'flex',
        flex: 1,
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '2px 6px',
        minWidth: 0,
      }}
    >
      <Typography variant="subtitle1" component="span" dir="auto" sx={{ mr: 0.5 }}>
        {name}
      </Typography>
      {guests > 0 && <Badge hue={ACCENT_HUE}>{t('manage.people.guests', { count: guests })}</Badge>}
      {children}
    </Box>
  );
}
