import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

interface Props {
  picture: ReactNode;
  children: ReactNode;
  action?: ReactNode;
}

/** A sentence that stands where the box or the messages would. */
export function ConversationNote({ picture, children, action }: Props): ReactNode {
  return (
    <Paper sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2, p: 2 }}>
      <Box sx={{ display: 'flex', color: 'text.secondary' }}>{picture}</Box>
      <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 10rem' }}>
        {children}
      </Typography>
      {action}
    </Paper>
  );
}
