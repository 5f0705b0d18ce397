import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Picture, type PictureName } from './art/picture';
import { linkCard } from './link-card';

interface StatCardProps {
  label: string;
  /** Undefined while it is being counted. */
  value: number | undefined;
  to: string;
  picture: PictureName;
}

export function StatCard({ label, value, to, picture }: StatCardProps): ReactNode {
  return (
    <Paper sx={{ ...linkCard, display: 'grid', p: 2, pr: 2.5 }}>
      <Link
        component={RouterLink}
        to={to}
        color="textPrimary"
        underline="none"
        sx={{ gridArea: '1 / 1' }}
      >
        <Typography variant="subtitle2" component="p" color="textSecondary">
          {label}
        </Typography>
        <Typography variant="h1" component="p" sx={{ mt: 1.5, fontSize: '2.5rem' }}>
          {value ?? <Skeleton width={44} />}
        </Typography>
      </Link>
      <Box sx={{ gridArea: '1 / 1', placeSelf: 'end' }}>
        <Picture name={picture} size={48} />
      </Box>
    </Paper>
  );
}
