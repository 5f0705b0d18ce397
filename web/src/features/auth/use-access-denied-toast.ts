import { useEffect } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { useOrigin, type Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';

/** Tells a visitor whom the guard sent here why, once: a reload or Back does not repeat it. */
export function useAccessDeniedToast(): void {
  const { t } = useLanguage();
  const { from, fromPrivateRoute } = useOrigin();
  const navigate = useNavigate();

  useEffect(() => {
    if (!fromPrivateRoute) return;
    toast.error(t('auth.accessDenied'), { id: 'access-denied' });
    void navigate(paths.signIn, { replace: true, state: { from } satisfies Origin });
  }, [from, fromPrivateRoute, navigate, t]);
}
