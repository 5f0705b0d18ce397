import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { CLIPPED_INK } from '@/theme/tokens';

interface PageHeadingProps {
  title: ReactNode;
  intro?: ReactNode;
  action?: ReactNode;
  /** h2 heads a section of a page. */
  level?: 'h1' | 'h2';
  id?: string;
}

export function PageHeading({
  title,
  intro,
  action,
  level = 'h1',
  id,
}: PageHeadingProps): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'flex-end',
        justifyContent: 'space-between',
        gap: 2,
        mb: { xs: 3, md: level === 'h1' ? 4 : 3 },
      }}
    >
      <div>
        <Typography variant={level} id={id} sx={CLIPPED_INK}>
          {title}
        </Typography>
        {intro && (
          <Typography
            component="div"
            color="textSecondary"
            sx={{ mt: 1, maxWidth: '44rem', textWrap: 'pretty' }}
          >
            {intro}
          </Typography>
        )}
      </div>
      {action}
    </Box>
  );
}
