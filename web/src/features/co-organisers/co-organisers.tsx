import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { UserPlus } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { createInvitationLink } from '@/entities/club/api/create-invitation-link';
import { useClubsInRole } from '@/entities/club/api/watch-clubs-in-role';
import { InvitationLink } from '@/entities/club/invitation-link';
import type { May } from '@/entities/group/api/use-may';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';
import { Note, Section } from '@/ui/section';
import { ChooseClubDialog } from './choose-club-dialog';

/** Only its owner can give a role in a club. */
const OWNER = ['owner'] as const;

function ChooseClub(props: Omit<ComponentProps<typeof ChooseClubDialog>, 'owned'>): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useClubsInRole(OWNER);
  if (error) return <RetryNotice text={t('audienceForm.failed')} onRetry={retry} />;
  return data && <ChooseClubDialog {...props} owned={data} />;
}

/** Makes the link that gives someone an organiser's role, after moving the group into a club if need be. */
export function CoOrganisers({ group, may }: { group: Group; may: May }): ReactNode {
  const { t } = useLanguage();
  const { clubId, userName: club } = group;
  const [choosing, setChoosing] = useState(false);
  const [url, setUrl] = useState<string>();
  const invite = useAction(async (id: string) => {
    setUrl(await createInvitationLink(id, { role: 'organiser' }));
  }, t('coOrganiser.linkFailed'));
  // During a move, the role in the new club is not known yet.
  const canInvite = clubId === null || may('give-roles') || choosing || invite.busy;

  return (
    <Section title={t('coOrganiser.title')}>
      <Note>
        {clubId === null
          ? t('coOrganiser.intro')
          : t(`coOrganiser.${canInvite ? 'introInClub' : 'ownerOnly'}`, { club })}
      </Note>
      {url && canInvite && (
        <InvitationLink
          url={url}
          title={club}
          label={t('coOrganiser.link')}
          hint={t('coOrganiser.linkHint', { days: LIMITS.roleLinkDays })}
        />
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {canInvite && (
          <Button
            variant="outlined"
            size="small"
            startIcon={<UserPlus size={18} />}
            loading={invite.busy}
            onClick={() => (clubId ? invite.run(clubId) : setChoosing(true))}
          >
            {t(`coOrganiser.${url ? 'another' : 'add'}`)}
          </Button>
        )}
        {clubId && (
          <LinkButton variant="outlined" size="small" to={paths.club(clubId)}>
            {t('coOrganiser.openClub')}
          </LinkButton>
        )}
      </Box>
      {choosing && (
        <ChooseClub group={group} onMoved={invite.run} onClose={() => setChoosing(false)} />
      )}
    </Section>
  );
}
