import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Page } from '@/components/layout/page';
import { LinkButton } from '@/components/link-button';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { paths } from '@/lib/paths';
import { privacyWording as wording } from '@/wording/privacy';

export function PrivacyView(): ReactNode {
  return (
    <Page width="narrow">
      <PageTitle page={wording.page} />
      <PageHeading title={wording.title} intro={wording.intro} />
      <Stack spacing={4} sx={{ alignItems: 'start' }}>
        {wording.sections.map(({ title, text }) => (
          <section key={title}>
            <Typography variant="h3" component="h2" gutterBottom>
              {title}
            </Typography>
            <Typography color="textSecondary">{text}</Typography>
          </section>
        ))}
        <LinkButton to={paths.contact}>{wording.questions}</LinkButton>
      </Stack>
    </Page>
  );
}
