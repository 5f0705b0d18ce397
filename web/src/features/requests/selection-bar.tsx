import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HEADER_HEIGHT, LOW_WINDOW_PX } from '@/theme/tokens';
import type { Verdict } from './api/answer-requests';

const IN_VIEW = {
  [`@media (min-height: ${LOW_WINDOW_PX}px)`]: {
    position: 'sticky',
    top: HEADER_HEIGHT,
    zIndex: 2,
    boxShadow: '0 1px 0 var(--mui-palette-divider)',
  },
};

interface Props {
  label: string;
  count: number;
  /** Whether all that are shown are selected. */
  all: boolean;
  onSelectAll: (selected: boolean) => void;
  onAnswer: (verdict: Verdict) => void;
}

/** It stays in view while anyone is selected. */
export function SelectionBar({ label, count, all, onSelectAll, onAnswer }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        columnGap: 1,
        // Its own line falls on the list's first.
        mb: '-12px',
        pt: 0.5,
        pb: 1.5,
        bgcolor: 'background.paper',
        ...(count > 0 && IN_VIEW),
      }}
    >
      <FormControlLabel
        label={label}
        control={<Checkbox checked={all} onChange={(_, on) => onSelectAll(on)} sx={{ mr: 1 }} />}
        sx={{ flex: { xs: '0 0 100%', sm: 'auto' }, ml: -1, mr: 0 }}
      />
      {(['admit', 'decline'] as const).map((verdict) => (
        <Button
          key={verdict}
          variant={verdict === 'admit' ? 'contained' : 'outlined'}
          size="small"
          disabled={count === 0}
          onClick={() => onAnswer(verdict)}
          sx={{ flex: { xs: 1, sm: 'none' }, whiteSpace: 'nowrap' }}
        >
          {t(`requests.${verdict}.selected`, { count })}
        </Button>
      ))}
    </Box>
  );
}
