import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { paths } from '@/lib/paths';
import { layoutWording } from '@/wording/layout';
import { EmptyState } from './empty-state';
import { PageTitle } from './page-title';

const { notFound } = layoutWording;

export function NotFound(): ReactNode {
  return (
    <Box
      sx={{ py: { xs: 3, md: 6 }, '& h1': { fontSize: 'clamp(5rem, 16vw, 8rem)', lineHeight: 1 } }}
    >
      <PageTitle page={notFound.page} />
      <EmptyState
        picture="lost"
        heading="h1"
        title={notFound.code}
        text={notFound.text}
        action={
          <Button component={Link} to={paths.home} variant="contained" size="large">
            {notFound.action}
          </Button>
        }
      />
    </Box>
  );
}
