import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { clubUrl, type Club } from '@domain/clubs/club';
import { SITE } from '@domain/site';
import { useMemberLink } from '@/entities/club/api/get-member-link';
import { useLanguage } from '@/locales/use-language';
import { TickOption } from '@/ui/form/tick-option';
import { RetryNotice } from '@/ui/retry-notice';
import { CopyButton } from './copy-button';

/** Tells members elsewhere where the club is now. */
export function MovingMessage({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const [ticked, setTicked] = useState(false);
  const needsApproval = club.joining === 'approval';
  const invites = ticked && needsApproval;
  const link = useMemberLink(club.id, invites);
  const address = (invites ? link.data : undefined) ?? clubUrl(location.origin, club.id);

  // What was typed stays when the address changes, with the new address in place of the old.
  const [typed, setTyped] = useState<{ text: string; address: string }>();
  const text =
    typed?.text.replaceAll(typed.address, () => address) ??
    t('clubShare.message.text', { club: club.name, site: SITE.name, address });

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', alignContent: 'start', gap: 1.5 }}>
      <TextField
        fullWidth
        multiline
        minRows={6}
        label={t('clubShare.message.label')}
        helperText={t('clubShare.message.hint')}
        value={text}
        onChange={(event) => setTyped({ text: event.target.value, address })}
      />
      {needsApproval && (
        <TickOption
          label={t('clubShare.message.invite')}
          hint={t('clubShare.message.inviteHint')}
          checked={ticked}
          onChange={setTicked}
        />
      )}
      {invites && link.error && (
        <RetryNotice text={t('clubShare.message.inviteFailed')} onRetry={link.retry} />
      )}
      <CopyButton
        text={text}
        label={t('clubShare.message.copy')}
        done={t('clubShare.message.copied')}
        disabled={invites && !link.data}
      />
    </Box>
  );
}
