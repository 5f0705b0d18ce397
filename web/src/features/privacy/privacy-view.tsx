import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PRIVACY_SECTIONS } from '@domain/language/privacy-sections';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function PrivacyView(): ReactNode {
  const { t } = useLanguage();
  return (
    <Page width="narrow">
      <PageTitle page={t('privacy.page')} />
      <PageHeading title={t('privacy.title')} intro={t('privacy.intro')} />
      <Stack spacing={4} sx={{ alignItems: 'start' }}>
        {PRIVACY_SECTIONS.map((name) => (
          <section key={name}>
            <Typography variant="h3" component="h2" gutterBottom>
              {t(`privacy.sections.${name}.title`)}
            </Typography>
            <Typography color="textSecondary">{t(`privacy.sections.${name}.text`)}</Typography>
          </section>
        ))}
        <LinkButton to={paths.contact}>{t('privacy.questions')}</LinkButton>
      </Stack>
    </Page>
  );
}
