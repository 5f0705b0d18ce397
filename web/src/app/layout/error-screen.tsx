import Button from '@mui/material/Button';
import { useEffect, type ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';
import { failureWording } from '@/wording/failure';

const wording = failureWording.route;

const reload = (): void => window.location.reload();

/**
 * For a page that threw, or whose code did not load. A browser does not ask twice for a module
 * that failed, so every way out of here loads the site afresh.
 */
export function ErrorScreen(): ReactNode {
  useEffect(() => {
    window.addEventListener('online', reload);
    return () => window.removeEventListener('online', reload);
  }, []);

  return (
    <Page width="narrow">
      <PageTitle page={wording.page} />
      <EmptyState
        picture="error"
        heading="h1"
        title={wording.title}
        text={wording.text}
        action={
          <>
            <Button variant="contained" onClick={reload}>
              {wording.reload}
            </Button>
            <Button variant="outlined" href={paths.home}>
              {wording.home}
            </Button>
          </>
        }
      />
    </Page>
  );
}
