import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { authWording } from '@/wording/auth';
import { verifyEmail } from './api/apply-code';
import { LinkOutcome } from './link-outcome';

const wording = authWording.verification;

export function VerifyEmail({ code }: { code: string }): ReactNode {
  const toProfile = <LinkButton to={paths.profile}>{wording.profile}</LinkButton>;
  return (
    <LinkOutcome code={code} apply={verifyEmail}>
      {() => <EmptyState picture="welcome" heading="h1" title={wording.done} action={toProfile} />}
    </LinkOutcome>
  );
}
