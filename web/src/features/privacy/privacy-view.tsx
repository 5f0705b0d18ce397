import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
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
