import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from './empty-state';
import { PageTitle } from './page-title';

export function NotFound(): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      sx={{ py: { xs: 3, md: 6 }, '& h1': { fontSize: 'clamp(5rem, 16vw, 8rem)', lineHeight: 1 } }}
    >
      <PageTitle page={t('layout.notFound.page')} />
      <EmptyState
        picture="lost"
        heading="h1"
        title={t('layout.notFound.code')}
        text={t('layout.notFound.text')}
        action={
          <Button component={Link} to={paths.home} variant="contained" size="large">
            {t('layout.notFound.action')}
          </Button>
        }
      />
    </Box>
  );
}
