import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '@domain/limits';
import { describeFailure } from '@/lib/failure';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { focusFallback } from '@/ui/keep-focus';
import { Note } from '@/ui/section';
import type { ReadList } from './api/invite-people';
import { ShortList } from './short-list';

interface Props {
  list: ReadList;
  /** If it throws, the preview stays and says why. */
  onSend: () => Promise<void>;
  onEdit: () => void;
}

export function ListPreview({ list, onSend, onEdit }: Props): ReactNode {
  const { t, say } = useLanguage();
  const { people, skipped, alreadyInvited, left } = list;
  const [failure, setFailure] = useState<string>();
  const send = useAction(
    async () => {
      setFailure(undefined);
      await onSend();
    },
    (error) => setFailure(say(describeFailure(error))),
  );

  const count = people.length - alreadyInvited;
  const fitting = Math.min(count, left);
  const canSend = fitting > 0 || alreadyInvited > 0;
  const action = fitting === 0 ? 'retry' : fitting < count ? 'sendFirst' : 'send';
  const leftOut = t('invitations.preview.skipped', { count: skipped.length });
  return (
    <Stack spacing={2}>
      <div>
        <Typography
          {...focusFallback}
          tabIndex={-1}
          variant="subtitle1"
          component="h3"
          sx={{ outline: 0 }}
        >
          {t('invitations.preview.found', { count: people.length })}
        </Typography>
        <Note>{t(`invitations.preview.${people.length > 0 ? 'notSent' : 'none'}`)}</Note>
      </div>
      {people.length > 0 && (
        <ShortList
          label={t('invitations.preview.people')}
          rows={people.map(({ name, email }) => ({ lead: name, rest: email }))}
        />
      )}
      {skipped.length > 0 && (
        <>
          <Typography variant="subtitle1" component="h3">
            {leftOut}
          </Typography>
          <ShortList
            label={leftOut}
            rows={skipped.map(({ line, reason }) => ({
              lead: t('invitations.preview.line', { line }),
              rest: reason,
            }))}
          />
        </>
      )}
      {alreadyInvited > 0 && (
        <Alert severity="info">
          {t('invitations.preview.already', { count: alreadyInvited, days: LIMITS.invitationDays })}
        </Alert>
      )}
      {count > left && (
        <Alert severity="warning">
          {t('invitations.refusals.overCap', { count, left, most: LIMITS.invitationsADay })}{' '}
          {t(`invitations.preview.${left > 0 ? 'firstOnes' : 'tomorrow'}`)}
        </Alert>
      )}
      {fitting > 0 && <Note>{t('invitations.preview.passedOver')}</Note>}
      {failure && <Alert severity="error">{failure}</Alert>}
      <Stack direction={{ xs: 'column', sm: 'row' }} spacing={1}>
        {canSend && (
          <Button
            variant={fitting > 0 ? 'contained' : 'outlined'}
            loading={send.busy}
            onClick={send.run}
          >
            {t(`invitations.preview.${action}`, { count: fitting })}
          </Button>
        )}
        <Button variant="outlined" disabled={send.busy} onClick={onEdit}>
          {t('invitations.preview.edit')}
        </Button>
      </Stack>
    </Stack>
  );
}
