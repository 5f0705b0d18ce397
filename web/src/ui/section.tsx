import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Beside the title. */
  badge?: ReactNode;
  children: ReactNode;
}

export function Section({ title, badge, children }: Props): ReactNode {
  const id = useId();
  return (
    <Card
      component="section"
      aria-labelledby={id}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5, p: { xs: 2, sm: 2.5 } }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography id={id} variant="h5" component="h2" sx={{ flex: 'auto' }}>
          {title}
        </Typography>
        {badge}
      </Box>
      {children}
    </Card>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography variant="body2" color="textSecondary">
      {children}
    </Typography>
  );
}
