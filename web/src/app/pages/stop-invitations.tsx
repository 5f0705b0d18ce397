import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { declineInvitation } from '@/features/invitations/api/decline-invitation';
import { stopInvitations } from '@/features/invitations/api/stop-invitations';
import { StopMail } from '@/features/notices/stop-mail';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';

const FROM_CLUB = { words: 'invitations.decline', stop: declineInvitation } as const;
const FROM_ALL = { words: 'invitations.stop', stop: stopInvitations } as const;

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { token = '' } = useParams();
  const [query] = useSearchParams();
  const { words, stop } = query.get('from') === 'club' ? FROM_CLUB : FROM_ALL;
  return (
    <Page width="narrow">
      <PageTitle page={t(`${words}.page`)} />
      <StopMail words={words} stop={() => stop(token)}>
        <LinkButton variant="outlined" to={paths.privacy}>
          {t('invitations.privacy')}
        </LinkButton>
      </StopMail>
    </Page>
  );
}
