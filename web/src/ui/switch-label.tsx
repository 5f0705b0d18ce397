import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

/** The name of a setting, with what it does beneath. */
export function SwitchLabel({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <>
      <strong>{name}</strong>{' '}
      <Typography variant="body2" component="span" color="textSecondary" sx={{ display: 'block' }}>
        {text}
      </Typography>
    </>
  );
}
