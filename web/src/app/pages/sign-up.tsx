import type { ReactNode } from 'react';
import { SignUpForm } from '@/features/auth/sign-up-form';
import { VisitorsOnly } from '@/features/auth/visitors-only';
import { PageTitle } from '@/ui/page-title';
import { SplitCard } from '@/ui/split-card';
import { authWording } from '@/wording/auth';

const wording = authWording.signUp;

export function Component(): ReactNode {
  return (
    <>
      <PageTitle page={wording.page} />
      <VisitorsOnly greeting={wording.done}>
        {(enter) => (
          <SplitCard title={wording.page} intro={wording.intro}>
            <SignUpForm enter={enter} />
          </SplitCard>
        )}
      </VisitorsOnly>
    </>
  );
}
