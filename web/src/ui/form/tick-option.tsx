import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';

interface Props {
  label: string;
  hint: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A choice that goes with an action, and is no field of its form. */
export function TickOption({ label, hint, onChange, ...state }: Props): ReactNode {
  const id = useId();
  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start' }}>
      <Checkbox
        {...state}
        id={id}
        edge="start"
        onChange={(_, checked) => onChange(checked)}
        slotProps={{ input: { 'aria-describedby': `${id}-hint` } }}
      />
      <Box sx={{ pt: 1.25 }}>
        <Typography component="label" htmlFor={id}>
          {label}
        </Typography>
        <Typography id={`${id}-hint`} variant="body2" color="textSecondary">
          {hint}
        </Typography>
      </Box>
    </Box>
  );
}
