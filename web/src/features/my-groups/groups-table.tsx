import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Copy, Eye, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupStatus, type Group } from '@domain/groups/group';
import { DescriptionCell } from '@/entities/group/group-cells';
import { GroupSummary } from '@/entities/group/group-summary';
import { StatusBadge } from '@/entities/group/status-badge';
import { paths } from '@/lib/paths';
import { LinkButton } from '@/ui/link-button';
import { ResponsiveTable } from '@/ui/responsive-table';
import { RowAction } from '@/ui/row-action';
import { listWording } from '@/wording/list';
import { organiseWording } from '@/wording/organise';
import type { GroupRow } from './api/watch-my-groups';
import { DateCell } from './date-cell';

const wording = organiseWording.mine;
const { columns } = wording;

function MembersCell({ group: { bookedCount, maxMembers } }: { group: Group }): ReactNode {
  const percent = Math.round((bookedCount / maxMembers) * 100);
  return (
    <Stack spacing={0.5} sx={{ minWidth: 88 }}>
      <strong>{`${bookedCount}/${maxMembers}`}</strong>
      <LinearProgress variant="determinate" value={percent} aria-hidden />
      <Typography variant="caption" color="textSecondary">
        {wording.filled(percent)}
      </Typography>
    </Stack>
  );
}

interface Props {
  rows: GroupRow[];
  now: Date;
  onDelete: (group: Group) => void;
}

export function GroupsTable({ rows, now, onDelete }: Props): ReactNode {
  const actions = ({ group }: GroupRow): ReactNode => (
    <>
      <LinkButton to={paths.manageGroup(group.id)} variant="outlined" size="small">
        {wording.manage}
      </LinkButton>
      <RowAction label={listWording.details} icon={Eye} to={paths.group(group.id)} />
      {!group.calledOff && (
        <RowAction label={wording.edit} icon={Pencil} to={paths.updateGroup(group.id)} />
      )}
      <RowAction label={wording.duplicate} icon={Copy} to={paths.duplicateGroup(group.id)} />
      <RowAction label={wording.delete} icon={Trash2} onClick={() => onDelete(group)} />
    </>
  );

  return (
    <ResponsiveTable
      label={wording.page}
      rows={rows}
      rowKey={({ group }) => group.id}
      columns={[
        {
          header: columns.group,
          role: 'title',
          cell: ({ group }) => <GroupSummary group={group} />,
        },
        { header: columns.details, cell: ({ group }) => <DescriptionCell group={group} /> },
        { header: columns.members, cell: ({ group }) => <MembersCell group={group} /> },
        { header: columns.date, cell: (row) => <DateCell {...row} /> },
        {
          header: columns.status,
          cell: ({ group }) => <StatusBadge status={groupStatus(group, now)} />,
        },
        { header: columns.actions, role: 'actions', cell: actions },
      ]}
    />
  );
}
