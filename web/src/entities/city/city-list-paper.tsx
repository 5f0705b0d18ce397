import Paper, { type PaperProps } from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { FLOATING_SHADOW } from '@/theme/tokens';

/** Holds the cities on offer, with the credit that their licence asks for. */
export function CityListPaper({ children, ...paper }: PaperProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Paper {...paper} sx={{ mt: 0.5, boxShadow: FLOATING_SHADOW }}>
      {children}
      <Typography
        variant="caption"
        component="p"
        color="textSecondary"
        sx={{ px: 2, py: 0.75, borderTop: 1, borderColor: 'divider' }}
      >
        {t('city.credit')}
      </Typography>
    </Paper>
  );
}
