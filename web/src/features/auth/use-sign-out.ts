import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { errorCode } from '@/lib/failure';
import { leave } from '@/lib/session';
import { useLanguage } from '@/locales/use-language';

export function useSignOut(): (from: 'menu' | 'drawer') => void {
  const { t } = useLanguage();
  const auth = useAuth();
  return (from) => {
    leave(auth).then(
      () => toast.success(t(`layout.signingOut.done.${from}`)),
      (error: unknown) =>
        toast.error(
          (from === 'drawer' ? errorCode(error) : undefined) ?? t('layout.signingOut.failed'),
        ),
    );
  };
}
