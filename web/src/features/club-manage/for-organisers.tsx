import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { can, ofClub, type Actor } from '@domain/permissions';
import { useRole } from '@/entities/club/api/watch-membership';
import { WithClub } from '@/entities/club/with-club';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';

interface Props {
  page: string;
  children: (club: Club, actor: Actor) => ReactNode;
}

function IfOrganiser({ club, children }: Pick<Props, 'children'> & { club: Club }): ReactNode {
  const { t } = useLanguage();
  const { uid } = useSignedInMember();
  const { data: role, error, retry } = useRole(club.id);
  if (error)
    return <LoadFailure heading="h1" title={t('clubs.failed')} error={error} onRetry={retry} />;
  if (role === undefined) return <Spinner />;

  const actor = { uid, role };
  if (can(actor, 'manage-members', ofClub(club.id))) return children(club, actor);
  const view = <LinkButton to={paths.club(club.id)}>{t('clubManage.view')}</LinkButton>;
  return <EmptyState picture="lost" heading="h1" title={t('clubManage.notYours')} action={view} />;
}

/** A page about the club in the address. For anyone else it never mounts, so no listener is denied. */
export function ForOrganisers({ page, children }: Props): ReactNode {
  const { id = '' } = useParams();
  return (
    <WithClub clubId={id} loading={<Spinner />}>
      {(club) => (
        <>
          <PageTitle page={page} />
          <IfOrganiser club={club}>{children}</IfOrganiser>
        </>
      )}
    </WithClub>
  );
}
