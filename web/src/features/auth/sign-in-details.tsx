import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { User } from 'firebase/auth';
import { AtSign, KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAuth } from 'reactfire';
import { LocalLink } from '@/entities/person/local-link';
import { signsInByEmail } from '@/lib/firebase/sign-in-again';
import { useLanguage } from '@/locales/use-language';
import { SettingsCard } from '@/ui/settings-card';
import { ChangeEmailDialog } from './change-email-dialog';
import { ChangePasswordDialog, type PasswordAction } from './change-password-dialog';

function passwordActionFor(user: User): PasswordAction {
  if (!signsInByEmail(user)) return 'addPassword';
  // A link verifies its address, so an unverified account was made with a password.
  return user.emailVerified ? 'setPassword' : 'changePassword';
}

export function SignInDetails({ email }: { email: string }): ReactNode {
  const { t } = useLanguage();
  const user = useAuth().currentUser;
  const [changing, setChanging] = useState<'email' | 'password'>();
  const [sentTo, setSentTo] = useState<string>();
  const [passwordSaved, setPasswordSaved] = useState(false);
  if (!user) return null;
  const close = (): void => setChanging(undefined);
  const action = passwordSaved ? 'changePassword' : passwordActionFor(user);

  return (
    <SettingsCard title={t('auth.signInDetails')} intro={t(`auth.${action}.intro`)}>
      <Stack spacing={2}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <Button
            variant="outlined"
            startIcon={<AtSign size={18} />}
            onClick={() => setChanging('email')}
          >
            {t('auth.changeEmail.title')}
          </Button>
          <Button
            variant="outlined"
            startIcon={<KeyRound size={18} />}
            onClick={() => setChanging('password')}
          >
            {t(`auth.${action}.title`)}
          </Button>
        </Box>
        {sentTo && (
          <>
            <Alert severity="success" sx={{ overflowWrap: 'anywhere' }}>
              {t('auth.changeEmail.sent', { email: sentTo })}
            </Alert>
            <LocalLink key={sentTo} kind="VERIFY_AND_CHANGE_EMAIL" email={email} />
          </>
        )}
      </Stack>
      {changing === 'email' && <ChangeEmailDialog user={user} onSent={setSentTo} onClose={close} />}
      {changing === 'password' && (
        <ChangePasswordDialog
          user={user}
          action={action}
          onSaved={() => setPasswordSaved(true)}
          onClose={close}
        />
      )}
    </SettingsCard>
  );
}
