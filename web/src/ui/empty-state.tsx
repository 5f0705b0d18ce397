import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Picture, type PictureName } from './art/picture';

interface EmptyStateProps {
  picture: PictureName;
  title: ReactNode;
  text?: ReactNode;
  action?: ReactNode;
  /** h1 where it is all that the page holds. */
  heading?: 'h1' | 'h2' | 'h3';
}

export function EmptyState(props: EmptyStateProps): ReactNode {
  const { picture, title, text, action, heading = 'h2' } = props;
  return (
    <Box
      sx={{
        display: 'grid',
        justifyItems: 'center',
        px: 2,
        py: { xs: 5, md: 8 },
        textAlign: 'center',
      }}
    >
      <Picture name={picture} size={144} />
      <Typography variant="h2" component={heading} sx={{ mt: 3, textWrap: 'balance' }}>
        {title}
      </Typography>
      {text && (
        <Typography color="textSecondary" sx={{ mt: 1, maxWidth: '28rem', textWrap: 'balance' }}>
          {text}
        </Typography>
      )}
      {action && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1.5, mt: 3 }}>
          {action}
        </Box>
      )}
    </Box>
  );
}
