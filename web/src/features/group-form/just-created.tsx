import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { X } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { InvitationLink } from '@/entities/club/invitation-link';
import { watchGroupIfOpen } from '@/entities/group/api/watch-group';
import { GroupCover } from '@/entities/group/group-cover';
import { AwaitingApproval } from '@/entities/site/awaiting-approval';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';

/** What Create Group leaves in the history for the page that it goes to. */
export interface CreatedState {
  createdId: string;
}

function ShareCard({ groupId }: { groupId: string }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const navigate = useNavigate();
  const group = useLive(useMemo(() => watchGroupIfOpen(groupId), [groupId])).data;
  if (group === null || group?.calledOff) return null;
  // A series' address always leads to its next date.
  const path = group?.seriesId ? paths.series(group.seriesId) : paths.group(groupId);

  function dismiss(): void {
    document.querySelector('main')?.focus({ preventScroll: true });
    void navigate(paths.myGroups, { replace: true, preventScrollReset: true });
  }

  return (
    <Paper
      component="section"
      aria-labelledby={id}
      sx={{
        position: 'relative',
        display: 'grid',
        gridTemplateColumns: { xs: '100%', sm: 'minmax(0, 280px) minmax(60%, 1fr)' },
        mb: 4,
        p: 1,
        borderRadius: RADIUS.feature,
      }}
    >
      <Box sx={{ minHeight: 132, borderRadius: '20px', bgcolor: 'action.hover' }}>
        {group && <GroupCover group={group} eager />}
      </Box>
      <Box sx={{ maxWidth: 640, px: { xs: 1.5, sm: 3 }, py: 2 }}>
        <Typography id={id} variant="h3" component="h2" sx={{ mb: 1.5, pr: { sm: 4 } }}>
          {t('organise.created.title')}
        </Typography>
        <InvitationLink
          url={location.origin + path}
          title={group?.groupName ?? ''}
          label={t(
            group?.visibility === 'members'
              ? 'organise.created.forMembers'
              : 'organise.created.link',
          )}
        />
        {group?.awaitsApproval && (
          <Box sx={{ mt: 2 }}>
            <AwaitingApproval kind="group" />
          </Box>
        )}
      </Box>
      <IconButton
        aria-label={t('organise.created.dismiss')}
        onClick={dismiss}
        sx={{
          position: 'absolute',
          top: 14,
          right: 14,
          '&, &:hover': { bgcolor: 'background.paper' },
        }}
      >
        <X size={20} />
      </IconButton>
    </Paper>
  );
}

/** Straight after Create Group, the new group's link, ready to send. */
export function JustCreated(): ReactNode {
  const { createdId } = (useLocation().state ?? {}) as Partial<CreatedState>;
  return createdId && <ShareCard groupId={createdId} />;
}
