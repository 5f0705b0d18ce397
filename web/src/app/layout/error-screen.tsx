import Button from '@mui/material/Button';
import { useEffect, type ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';

const reload = (): void => window.location.reload();

/**
 * For a page that threw, or whose code did not load. Some browsers do not ask twice for a module
 * that failed, so every way out of here loads the site afresh.
 */
export function ErrorScreen(): ReactNode {
  const { t } = useLanguage();
  useEffect(() => {
    window.addEventListener('online', reload);
    return () => window.removeEventListener('online', reload);
  }, []);

  return (
    <Page width="narrow">
      <PageTitle page={t('failure.route.page')} />
      <EmptyState
        picture="error"
        heading="h1"
        title={t('failure.route.title')}
        text={t('failure.route.text')}
        action={
          <>
            <Button variant="contained" onClick={reload}>
              {t('failure.route.reload')}
            </Button>
            <Button variant="outlined" href={paths.home}>
              {t('failure.route.home')}
            </Button>
          </>
        }
      />
    </Page>
  );
}
