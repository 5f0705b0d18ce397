import { signOut } from 'firebase/auth';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { errorCode } from '@/lib/failure';
import { authWording } from '@/wording/auth';

const { done, failed } = authWording.signOut;

export function useSignOut(): (from: 'menu' | 'drawer') => void {
  const auth = useAuth();
  return (from) => {
    signOut(auth).then(
      () => toast.success(done[from]),
      (error: unknown) => toast.error(from === 'drawer' ? (errorCode(error) ?? failed) : failed),
    );
  };
}
