import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { SITE } from '@domain/site';
import { useLanguage } from '@/locales/use-language';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function ImprintView(): ReactNode {
  const { t } = useLanguage();
  if (!SITE.imprint) return <NotFound />;
  return (
    <Page width="narrow">
      <PageTitle page={t('layout.imprint')} />
      <PageHeading title={t('layout.imprint')} />
      <Typography dir="auto" sx={{ whiteSpace: 'pre-line' }}>
        {SITE.imprint}
      </Typography>
    </Page>
  );
}
