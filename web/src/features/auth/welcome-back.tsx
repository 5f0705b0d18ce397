import Button from '@mui/material/Button';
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
          <>
            <LinkButton to={paths.dashboard}>{wording.dashboard}</LinkButton>
            <Button variant="outlined" onClick={() => signOut('menu')}>
              {wording.signOut}
            </Button>
          </>
        }
      />
    </Page>
  );
}
