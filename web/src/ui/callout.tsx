import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { HUES, tint } from '@/theme/tokens';

interface CalloutProps {
  icon: LucideIcon;
  tone?: keyof typeof HUES;
  title: string;
  children?: ReactNode;
  /** Controls, across the whole width under the text. */
  footer?: ReactNode;
}

/** One thing to know, to be taken in by its icon and title. A change of title is announced. */
export function Callout(props: CalloutProps): ReactNode {
  const { icon: Icon, tone = 'info', title, children, footer } = props;
  return (
    <Paper sx={{ display: 'grid', gridTemplateColumns: '36px minmax(0, 1fr)', gap: 1.75, p: 2 }}>
      <Box
        sx={{ display: 'grid', placeItems: 'center', height: 36, borderRadius: '50%' }}
        style={{ color: tint(HUES[tone], 'ink'), background: tint(HUES[tone], 'wash') }}
      >
        <Icon size={18} />
      </Box>
      <Box sx={{ display: 'grid', alignContent: 'center', gap: 0.5 }}>
        <Typography variant="subtitle1" aria-live="polite">
          {title}
        </Typography>
        {children && (
          <Typography variant="body2" component="div" color="textSecondary">
            {children}
          </Typography>
        )}
      </Box>
      {footer && (
        <Box sx={{ gridColumn: '1 / -1', display: 'flex', flexWrap: 'wrap', gap: 1 }}>{footer}</Box>
      )}
    </Paper>
  );
}
