import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/empty-state';
import { Page } from '@/components/layout/page';
import { LinkButton } from '@/components/link-button';
import type { Member } from '@/lib/member';
import { paths } from '@/lib/paths';
import { authWording } from '@/wording/auth';
import { useSignOut } from './use-sign-out';

const wording = authWording.welcomeBack;

export function WelcomeBack({ member }: { member: Member }): ReactNode {
  const signOut = useSignOut();
  return (
    <Page width="narrow">
      <EmptyState
        picture="welcome"
        heading="h1"
        title={wording.title}
        text={wording.text(member.displayName ?? member.email ?? '')}
        action={
          <Stack direction="row" spacing={1.5}>
            <LinkButton to={paths.dashboard}>{wording.dashboard}</LinkButton>
            <Button variant="outlined" onClick={() => signOut('menu')}>
              {wording.signOut}
            </Button>
          </Stack>
        }
      />
    </Page>
  );
}
