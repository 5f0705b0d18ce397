import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { errorCode } from '@/lib/failure';
import { leave } from '@/lib/session';
import { authWording } from '@/wording/auth';

const { done, failed } = authWording.signOut;

export function useSignOut(): (from: 'menu' | 'drawer') => void {
  const auth = useAuth();
  return (from) => {
    leave(auth).then(
      () => toast.success(done[from]),
      (error: unknown) => toast.error(from === 'drawer' ? (errorCode(error) ?? failed) : failed),
    );
  };
}
