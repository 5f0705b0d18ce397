import type { User } from 'firebase/auth';
import { useRef } from 'react';
import { useAuth } from 'reactfire';
import { api } from '@/lib/api/client';
import { errorCode } from '@/lib/failure';
import { signInAgain } from '@/lib/firebase/sign-in-again';
import { leave, whileLeaving } from '@/lib/session';

/** Firebase gives this code for an account that no longer exists, too. */
const isGone = (user: User): Promise<boolean> =>
  user.reload().then(
    () => false,
    (error: unknown) => errorCode(error) === 'auth/user-token-expired',
  );

/** Deletes the account and signs out. If the reply is lost, Auth says whether it was deleted. */
export function useDeleteAccount(user: User): (password: string) => Promise<void> {
  const auth = useAuth();
  const asked = useRef(false);

  return async (password) => {
    if (!asked.current || !(await whileLeaving(auth, () => isGone(user)))) {
      await signInAgain(user, password);
      asked.current = true;
      await whileLeaving(auth, () =>
        api('DELETE /me').catch(async (error: unknown) => {
          if (!(await isGone(user))) throw error;
        }),
      );
    }
    await leave(auth);
  };
}
