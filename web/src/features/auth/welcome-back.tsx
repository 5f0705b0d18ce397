import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { Member } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { useSignOut } from './use-sign-out';

export function WelcomeBack({ member }: { member: Member }): ReactNode {
  const { t } = useLanguage();
  const signOut = useSignOut();
  return (
    <Page width="narrow">
      <EmptyState
        picture="welcome"
        heading="h1"
        title={t('auth.welcomeBack.title')}
        text={t('auth.welcomeBack.text', { who: member.displayName ?? member.email ?? '' })}
        action={
          <>
            <LinkButton to={paths.dashboard}>{t('auth.welcomeBack.dashboard')}</LinkButton>
            <Button variant="outlined" onClick={() => signOut('menu')}>
              {t('auth.welcomeBack.signOut')}
            </Button>
          </>
        }
      />
    </Page>
  );
}
