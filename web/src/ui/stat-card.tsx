import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Picture } from './art/picture';
import { linkCard } from './link-card';

interface StatCardProps {
  label: string;
  /** Undefined while it is being counted. */
  value: number | undefined;
  to: string;
  picture: 'groups' | 'bookings';
}

export function StatCard({ label, value, to, picture }: StatCardProps): ReactNode {
  return (
    <Paper sx={{ ...linkCard, display: 'flex', alignItems: 'center', gap: 2, p: 3, pr: 4 }}>
      <Link component={RouterLink} to={to} color="textPrimary" underline="none" sx={{ flex: 1 }}>
        <Typography variant="subtitle1" color="textSecondary">
          {label}
        </Typography>
        <Typography variant="h1" component="p" sx={{ mt: 0.5, fontSize: '3.25rem' }}>
          {value ?? <Skeleton width={56} />}
        </Typography>
      </Link>
      <Picture name={picture} size={88} />
    </Paper>
  );
}
