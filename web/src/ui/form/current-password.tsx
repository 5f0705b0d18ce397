import DialogContentText from '@mui/material/DialogContentText';
import type { ReactNode } from 'react';
import { accountWording } from '@/wording/account';
import { PasswordInput } from './password-input';

const wording = accountWording.signInAgain;

/** The field `currentPassword`, or for someone with no password what will be asked instead. */
export function CurrentPassword({ hasPassword }: { hasPassword: boolean }): ReactNode {
  return hasPassword ? (
    <PasswordInput
      name="currentPassword"
      label={wording.password}
      autoComplete="current-password"
    />
  ) : (
    <DialogContentText>{wording.withGoogle}</DialogContentText>
  );
}
