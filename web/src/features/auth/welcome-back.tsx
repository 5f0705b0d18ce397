import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { Member } from '@/lib/member';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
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
