import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Club } from '@domain/clubs/club';
import type { Membership } from '@domain/clubs/membership';
import { deleteMembership } from '@/entities/club/api/delete-membership';
import { updateMembership } from '@/entities/club/api/update-membership';
import { RoleBadge } from '@/entities/club/role-badge';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Note, Section } from '@/ui/section';

interface Props {
  club: Club;
  membership: Membership;
}

function NewsSwitch({ clubId, userId, news }: Membership): ReactNode {
  const { t } = useLanguage();
  const save = useAction(async (wanted: boolean) => {
    await updateMembership(clubId, userId, { news: wanted });
    toast.success(t(wanted ? 'clubPage.membership.newsOn' : 'clubPage.membership.newsOff'), {
      id: 'club-news',
    });
  }, t('clubPage.membership.notSaved'));

  const label = (
    <>
      <strong>{t('clubPage.membership.news')}</strong>{' '}
      <Typography variant="body2" component="span" color="textSecondary" sx={{ display: 'block' }}>
        {t('clubPage.membership.newsHint')}
      </Typography>
    </>
  );
  return (
    <FormControlLabel
      label={label}
      labelPlacement="start"
      control={<Switch checked={news} onChange={(_, on) => save.run(on)} />}
      sx={{ justifyContent: 'space-between', gap: 1, ml: 0 }}
    />
  );
}

function LeaveButton({ club, membership }: Props): ReactNode {
  const { t } = useLanguage();
  const [asking, setAsking] = useState(false);
  const leaving = useAction(async () => {
    await deleteMembership(club.id, membership.userId);
    toast.success(t('clubPage.leave.done'));
  }, t('clubPage.leave.failed'));

  return (
    <>
      <Button
        color="error"
        size="small"
        onClick={() => setAsking(true)}
        sx={{ justifySelf: 'start', m: -1, px: 1 }}
      >
        {t('clubPage.leave.open')}
      </Button>
      <ConfirmDialog
        open={asking}
        title={t('clubPage.leave.title', { club: club.name })}
        text={t('clubPage.leave.text')}
        confirmLabel={t('clubPage.leave.confirm')}
        busy={leaving.busy}
        onConfirm={leaving.run}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

function WithdrawButton({ clubId, userId }: Membership): ReactNode {
  const { t } = useLanguage();
  const withdraw = useAction(async () => {
    await deleteMembership(clubId, userId);
    toast.success(t('clubPage.withdraw.done'));
  }, t('clubPage.withdraw.failed'));

  return (
    <Button variant="outlined" loading={withdraw.busy} onClick={withdraw.run}>
      {t('clubPage.withdraw.open')}
    </Button>
  );
}

/** What a member or an applicant can do about belonging. */
export function OwnMembership({ club, membership }: Props): ReactNode {
  const { t } = useLanguage();
  const { role } = membership;
  if (role === 'applicant') return <WithdrawButton {...membership} />;
  return (
    <Section title={t('clubPage.membership.title')} badge={<RoleBadge role={role} />}>
      <NewsSwitch {...membership} />
      {role === 'owner' ? (
        <Note>{t('clubPage.membership.ownerStays')}</Note>
      ) : (
        <LeaveButton club={club} membership={membership} />
      )}
    </Section>
  );
}
