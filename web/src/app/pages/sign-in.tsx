import type { ReactNode } from 'react';
import { SignInForm } from '@/features/auth/sign-in-form';
import { useAccessDeniedToast } from '@/features/auth/use-access-denied-toast';
import { VisitorsOnly } from '@/features/auth/visitors-only';
import { useMember } from '@/lib/member';
import { PageTitle } from '@/ui/page-title';
import { SplitCard } from '@/ui/split-card';
import { authWording } from '@/wording/auth';

const wording = authWording.signIn;

export function Component(): ReactNode {
  useAccessDeniedToast();
  return (
    <>
      <PageTitle page={useMember() ? wording.pageWhenSignedIn : wording.page} />
      <VisitorsOnly greeting={wording.done}>
        {(enter) => (
          <SplitCard title={wording.page} intro={wording.intro}>
            <SignInForm enter={enter} />
          </SplitCard>
        )}
      </VisitorsOnly>
    </>
  );
}
