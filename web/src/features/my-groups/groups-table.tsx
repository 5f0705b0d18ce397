import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Copy, Eye, MapPinPlus, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { groupStatus, isUpcoming, type Group } from '@domain/groups/group';
import { DescriptionCell } from '@/entities/group/group-cells';
import { GroupSummary } from '@/entities/group/group-summary';
import { needsCity } from '@/entities/group/needs-city';
import { StatusBadge } from '@/entities/group/status-badge';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, HUES, RADIUS } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { LinkButton } from '@/ui/link-button';
import { ResponsiveTable } from '@/ui/responsive-table';
import { RowAction } from '@/ui/row-action';
import type { GroupRow, MoreDates } from './api/watch-my-groups';
import { DateCell } from './date-cell';

function GroupCell({ group, now }: { group: Group; now: Date }): ReactNode {
  const { t } = useLanguage();
  return (
    <GroupSummary group={group} linked>
      {group.awaitsApproval && (
        <Typography variant="caption" component="div" color="warning" sx={{ mt: 0.5 }}>
          {t('approval.brief')}
        </Typography>
      )}
      {needsCity(group, now) && (
        <Button
          component={Link}
          to={paths.addGroupCity(group.id)}
          size="small"
          startIcon={<MapPinPlus size={16} />}
          sx={{ ml: -0.75, px: 1, whiteSpace: 'nowrap' }}
        >
          {t('group.addCity.add')}
        </Button>
      )}
    </GroupSummary>
  );
}

function MembersCell({ group: { bookedCount, maxMembers } }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  const percent = Math.round((bookedCount / maxMembers) * 100);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 12px' }}>
      <strong>{`${bookedCount}/${maxMembers}`}</strong>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-hidden
        sx={{ flex: '1 1 5rem', height: 5, borderRadius: RADIUS.pill, bgcolor: 'action.selected' }}
      />
      <Typography variant="caption" color="textSecondary">
        {t('organise.mine.filled', { percent })}
      </Typography>
    </Box>
  );
}

/** On one line, the badge would push the table wider than its page. */
const WRAPPING = { whiteSpace: 'normal', overflowWrap: 'normal', borderRadius: RADIUS.control };

function StatusCell({ group, now }: { group: Group; now: Date }): ReactNode {
  const { t } = useLanguage();
  const count = isUpcoming(group, now) ? group.requestCount : 0;
  const status = <StatusBadge status={groupStatus(group, now)} />;
  if (count === 0) return status;
  return (
    <Stack spacing={0.5} sx={{ alignItems: 'start', '> * + span': WRAPPING }}>
      {status}
      {group.admission === 'approval' && (
        <Badge hue={HUES.pending}>{t('organise.mine.requests', { count })}</Badge>
      )}
      {group.drawAt && <Badge hue={ACCENT_HUE}>{t('organise.mine.inDraw', { count })}</Badge>}
    </Stack>
  );
}

interface Props {
  label: string;
  rows: GroupRow[];
  now: Date;
  onMoreDates: (more: MoreDates) => void;
  onDelete: (group: Group) => void;
}

export function GroupsTable({ label, rows, now, onMoreDates, onDelete }: Props): ReactNode {
  const { t } = useLanguage();
  const actions = ({ group }: GroupRow): ReactNode => (
    <>
      <LinkButton to={paths.manageGroup(group.id)} variant="outlined" size="small">
        {t('organise.mine.manage')}
      </LinkButton>
      <RowAction label={t('list.details')} icon={Eye} to={paths.group(group.id)} />
      {!group.calledOff && (
        <RowAction label={t('organise.mine.edit')} icon={Pencil} to={paths.updateGroup(group.id)} />
      )}
      <RowAction
        label={t('organise.mine.duplicate')}
        icon={Copy}
        to={paths.duplicateGroup(group.id)}
      />
      <RowAction label={t('organise.mine.delete')} icon={Trash2} onClick={() => onDelete(group)} />
    </>
  );

  return (
    <ResponsiveTable
      label={label}
      rows={rows}
      rowKey={({ group }) => group.id}
      columns={[
        {
          header: t('organise.mine.columns.group'),
          role: 'title',
          cell: ({ group }) => <GroupCell group={group} now={now} />,
        },
        {
          header: t('organise.mine.columns.details'),
          role: 'details',
          cell: ({ group }) => <DescriptionCell group={group} />,
        },
        {
          header: t('organise.mine.columns.members'),
          role: 'fact',
          width: 124,
          cell: ({ group }) => <MembersCell group={group} />,
        },
        {
          header: t('organise.mine.columns.date'),
          role: 'date',
          width: 168,
          cell: (row) => <DateCell {...row} onMoreDates={onMoreDates} />,
        },
        {
          header: t('organise.mine.columns.status'),
          role: 'status',
          width: 128,
          cell: ({ group }) => <StatusCell group={group} now={now} />,
        },
        { header: t('organise.mine.columns.actions'), role: 'actions', cell: actions },
      ]}
    />
  );
}
