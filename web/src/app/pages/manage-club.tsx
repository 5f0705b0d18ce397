import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import type { Actor } from '@domain/permissions';
import { AwaitingApproval } from '@/entities/site/awaiting-approval';
import { AddClubCity } from '@/features/club-manage/add-club-city';
import { ForOrganisers } from '@/features/club-manage/for-organisers';
import { InvitePanel } from '@/features/club-manage/invite-panel';
import { ManageClubHeading } from '@/features/club-manage/manage-club-heading';
import { SettingsPanel } from '@/features/club-manage/settings-panel';
import { WritePanel } from '@/features/club-manage/write-panel';
import { MembersPanel } from '@/features/club-members/members-panel';
import { EmbedSnippet } from '@/features/club-share/embed-snippet';
import { SpreadTheWord } from '@/features/club-share/spread-the-word';
import { InviteByMail } from '@/features/invitations/invite-by-mail';
import { useLanguage } from '@/locales/use-language';
import { TabPanels } from '@/ui/tab-panels';

function ManageClub({ club, actor }: { club: Club; actor: Actor }): ReactNode {
  const { t } = useLanguage();
  const panels = [
    { name: 'members', content: <MembersPanel club={club} actor={actor} /> },
    {
      name: 'invite',
      content: (
        <InvitePanel club={club} actor={actor}>
          <InviteByMail club={club} />
          <SpreadTheWord club={club} />
        </InvitePanel>
      ),
    },
    { name: 'write', content: <WritePanel clubId={club.id} /> },
    {
      name: 'settings',
      content: (
        <SettingsPanel club={club} actor={actor}>
          <EmbedSnippet club={club} />
        </SettingsPanel>
      ),
    },
  ] as const;
  return (
    <Stack spacing={2} sx={{ maxWidth: 820 }}>
      <ManageClubHeading club={club} />
      {club.awaitsApproval && <AwaitingApproval kind="club" />}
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
  return (
    <ForOrganisers page={t('clubManage.page')}>
      {(club, actor) => <ManageClub club={club} actor={actor} />}
    </ForOrganisers>
  );
}
