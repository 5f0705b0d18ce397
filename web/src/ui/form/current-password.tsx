import DialogContentText from '@mui/material/DialogContentText';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { PasswordInput } from './password-input';

/** The field `currentPassword`, or for someone with no password what will be asked instead. */
export function CurrentPassword({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const { t } = useLanguage();
  return hasPassword ? (
    <PasswordInput
      name="currentPassword"
      label={t('account.signInAgain.password')}
      autoComplete="current-password"
    />
  ) : (
    <DialogContentText>{t('account.signInAgain.withGoogle')}</DialogContentText>
  );
}
