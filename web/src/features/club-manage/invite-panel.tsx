import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import { useQueryClient } from '@tanstack/react-query';
import { Fragment, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Club } from '@domain/clubs/club';
import { LIMITS } from '@domain/limits';
import { can, ofClub, type Actor } from '@domain/permissions';
import { createInvitationLink } from '@/entities/club/api/create-invitation-link';
import { memberLinkKey, useMemberLink } from '@/entities/club/api/get-member-link';
import { InvitationLink } from '@/entities/club/invitation-link';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { keepFocus } from '@/ui/keep-focus';
import { RetryNotice } from '@/ui/retry-notice';
import { Note, Section } from '@/ui/section';
import { cancelRoleLinks } from './api/cancel-role-links';

function MemberLink({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const queryClient = useQueryClient();
  const { data: url, error, retry } = useMemberLink(club.id);
  const [asking, setAsking] = useState(false);
  const reset = useAction(async () => {
    const fresh = await createInvitationLink(club.id, { role: 'member', reset: true });
    queryClient.setQueryData(memberLinkKey(club.id), fresh);
    setAsking(false);
    toast.success(t('clubManage.invite.reset.done'));
  }, t('clubManage.invite.reset.failed'));

  return (
    <Section title={t('clubManage.invite.title')}>
      <Note>{t('clubManage.invite.text')}</Note>
      {error && <RetryNotice text={t('clubManage.invite.failed')} onRetry={retry} />}
      {!url && !error && <Skeleton variant="rounded" height={130} />}
      {url && (
        <InvitationLink url={url} title={club.name} label={t('clubManage.invite.label')}>
          <Button variant="outlined" color="error" size="small" onClick={() => setAsking(true)}>
            {t('clubManage.invite.reset.open')}
          </Button>
        </InvitationLink>
      )}
      <ConfirmDialog
        open={asking}
        title={t('clubManage.invite.reset.title')}
        text={t('clubManage.invite.reset.text')}
        confirmLabel={t('clubManage.invite.reset.confirm')}
        busy={reset.busy}
        onConfirm={reset.run}
        onClose={() => setAsking(false)}
      />
    </Section>
  );
}

/** Each of these links gives rights, so one is made only when it is asked for. */
function RoleLink({ club, role }: { club: Club; role: 'organiser' | 'door' }): ReactNode {
  const { t } = useLanguage();
  const [url, setUrl] = useState<string>();
  const make = useAction(async () => {
    setUrl(await createInvitationLink(club.id, { role }));
  }, t('clubManage.invite.notMade'));

  return (
    <Section title={t(`clubManage.invite.roles.${role}.title`)}>
      <Note>{t(`clubManage.invite.roles.${role}.text`)}</Note>
      {url && (
        <InvitationLink
          url={url}
          title={club.name}
          label={t(`clubManage.invite.roles.${role}.label`)}
          hint={t('clubManage.invite.once', { days: LIMITS.roleLinkDays })}
        />
      )}
      <div ref={keepFocus}>
        <Button variant="outlined" size="small" loading={make.busy} onClick={make.run}>
          {url ? t('clubManage.invite.another') : t(`clubManage.invite.roles.${role}.make`)}
        </Button>
      </div>
    </Section>
  );
}

function RoleLinks({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  // A new key clears the links on show, which no longer work.
  const [round, setRound] = useState(0);
  const cancel = useAction(async () => {
    await cancelRoleLinks(club.id);
    setRound(round + 1);
    toast.success(t('clubManage.invite.revoke.done'));
  }, t('clubManage.invite.revoke.failed'));

  return (
    <>
      <Fragment key={round}>
        <RoleLink club={club} role="organiser" />
        <RoleLink club={club} role="door" />
      </Fragment>
      <Section title={t('clubManage.invite.revoke.title')}>
        <Note>{t('clubManage.invite.revoke.text')}</Note>
        <div ref={keepFocus}>
          <Button
            variant="outlined"
            color="error"
            size="small"
            loading={cancel.busy}
            onClick={cancel.run}
          >
            {t('clubManage.invite.revoke.open')}
          </Button>
        </div>
      </Section>
    </>
  );
}

interface Props {
  club: Club;
  actor: Actor;
  /** Further ways to bring members in. */
  children: ReactNode;
}

export function InvitePanel({ club, actor, children }: Props): ReactNode {
  return (
    <Stack spacing={2}>
      <MemberLink club={club} />
      {children}
      {can(actor, 'give-roles', ofClub(club.id)) && <RoleLinks club={club} />}
    </Stack>
  );
}
