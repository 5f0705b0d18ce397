import type { ReactNode } from 'react';
import { SplitCard } from '@/components/layout/split-card';
import { PageTitle } from '@/components/page-title';
import { SignUpForm } from '@/features/auth/sign-up-form';
import { VisitorsOnly } from '@/features/auth/visitors-only';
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
