import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { can, ofClub } from '@domain/permissions';
import { useRole } from '@/entities/club/api/watch-membership';
import { WithClub } from '@/entities/club/with-club';
import { AddClubCity } from '@/features/club-manage/add-club-city';
import { InvitePanel } from '@/features/club-manage/invite-panel';
import { ManageClubHeading } from '@/features/club-manage/manage-club-heading';
import { SettingsPanel } from '@/features/club-manage/settings-panel';
import { WritePanel } from '@/features/club-manage/write-panel';
import { MembersPanel } from '@/features/club-members/members-panel';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';
import { TabPanels } from '@/ui/tab-panels';

/** For anyone but an organiser the panels never mount, so no listener is denied. */
function ManageClub({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const { uid } = useSignedInMember();
  const { data: role, error, retry } = useRole(club.id);
  if (error)
    return <LoadFailure heading="h1" title={t('clubs.failed')} error={error} onRetry={retry} />;
  if (role === undefined) return <Spinner />;

  const actor = { uid, role };
  if (!can(actor, 'manage-members', ofClub(club.id))) {
    const view = <LinkButton to={paths.club(club.id)}>{t('clubManage.view')}</LinkButton>;
    return (
      <EmptyState picture="lost" heading="h1" title={t('clubManage.notYours')} action={view} />
    );
  }

  const panels = [
    { name: 'members', content: <MembersPanel club={club} actor={actor} /> },
    { name: 'invite', content: <InvitePanel club={club} actor={actor} /> },
    { name: 'write', content: <WritePanel clubId={club.id} /> },
    { name: 'settings', content: <SettingsPanel club={club} actor={actor} /> },
  ] as const;
  return (
    <Stack spacing={2} sx={{ maxWidth: 820 }}>
      <ManageClubHeading club={club} />
      <AddClubCity club={club} />
      <TabPanels
        label={t('clubManage.page')}
        panels={panels.map((panel) => ({ ...panel, label: t(`clubManage.tabs.${panel.name}`) }))}
      />
    </Stack>
  );
}

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { id = '' } = useParams();
  return (
    <WithClub clubId={id} loading={<Spinner />}>
      {(club) => (
        <>
          <PageTitle page={t('clubManage.page')} />
          <ManageClub club={club} />
        </>
      )}
    </WithClub>
  );
}
