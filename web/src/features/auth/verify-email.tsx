import { applyActionCode, type Auth } from 'firebase/auth';
import { useMemo, type ReactNode } from 'react';
import { useAuth } from 'reactfire';
import { EmptyState } from '@/components/empty-state';
import { Page } from '@/components/layout/page';
import { LinkButton } from '@/components/link-button';
import { LinkFailure } from '@/components/link-failure';
import { Spinner } from '@/components/spinner';
import { refreshAccount } from '@/lib/firebase/account';
import { once } from '@/lib/live/source';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { authWording } from '@/wording/auth';

const wording = authWording.verification;

/** A code works only once, and its page may be shown again. */
const applied = new Map<string, Promise<void>>();

async function verify(auth: Auth, code: string): Promise<true> {
  const applying = applied.get(code) ?? applyActionCode(auth, code);
  applied.set(code, applying);
  await applying.catch((error: unknown) => {
    applied.delete(code);
    throw error;
  });
  await auth.authStateReady();
  // The address is verified even if this tab does not hear of it yet.
  if (auth.currentUser) await refreshAccount(auth.currentUser).catch(console.warn);
  return true;
}

export function VerifyEmail({ code }: { code: string }): ReactNode {
  const auth = useAuth();
  const {
    data: verified,
    error,
    retry,
  } = useLive(useMemo(() => once(() => verify(auth, code)), [auth, code]));

  const toProfile = <LinkButton to={paths.profile}>{wording.profile}</LinkButton>;
  if (error) return <LinkFailure error={error} onRetry={retry} action={toProfile} />;
  if (!verified) return <Spinner />;
  return (
    <Page width="narrow">
      <EmptyState picture="welcome" heading="h1" title={wording.done} action={toProfile} />
    </Page>
  );
}
