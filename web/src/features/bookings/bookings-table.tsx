import Typography from '@mui/material/Typography';
import { Eye, QrCode, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupStatus, type GroupStatus } from '@domain/group';
import { DescriptionCell, StartCell } from '@/components/group/group-cells';
import { GroupSummary } from '@/components/group/group-summary';
import { StatusBadge } from '@/components/group/status-badge';
import { ResponsiveTable } from '@/components/responsive-table';
import { RowAction } from '@/components/row-action';
import { paths } from '@/lib/paths';
import { bookingWording } from '@/wording/bookings';
import { listWording } from '@/wording/list';
import { canCheckIn } from './booking-state';
import type { BookedGroup } from './watch-my-bookings';

const { page, columns, meetingTypes } = bookingWording.mine;
const { cancel, leave, checkIn } = bookingWording;

function statusOf({ booking, group }: BookedGroup, now: Date): GroupStatus | 'waiting' {
  const status = groupStatus(group, now);
  return status === 'upcoming' && booking.status === 'waitlisted' ? 'waiting' : status;
}

function StatusCell({ row, now }: { row: BookedGroup; now: Date }): ReactNode {
  const guests = row.booking.places - 1;
  return (
    <>
      <StatusBadge status={statusOf(row, now)} />{' '}
      {guests > 0 && (
        <Typography variant="caption" color="textSecondary" sx={{ display: 'inline-block' }}>
          {bookingWording.guests.plus(guests)}
        </Typography>
      )}
    </>
  );
}

interface Props {
  rows: BookedGroup[];
  now: Date;
  onShowCode: (groupId: string) => void;
  onCancel: (groupId: string) => void;
}

export function BookingsTable({ rows, now, onShowCode, onCancel }: Props): ReactNode {
  const actions = ({ booking, group }: BookedGroup): ReactNode => (
    <>
      {canCheckIn(booking, group, now) && (
        <RowAction label={checkIn.action} icon={QrCode} onClick={() => onShowCode(group.id)} />
      )}
      <RowAction label={listWording.details} icon={Eye} to={paths.group(group.id)} />
      <RowAction
        label={(booking.status === 'waitlisted' ? leave : cancel).action}
        icon={TicketX}
        onClick={() => onCancel(group.id)}
      />
    </>
  );

  return (
    <ResponsiveTable
      label={page}
      rows={rows}
      rowKey={({ group }) => group.id}
      columns={[
        {
          header: columns.group,
          role: 'title',
          cell: ({ group }) => <GroupSummary group={group} />,
        },
        { header: columns.details, cell: ({ group }) => <DescriptionCell group={group} /> },
        { header: columns.meetingType, cell: ({ group }) => meetingTypes[group.meetingType] },
        { header: columns.date, cell: ({ group }) => <StartCell group={group} /> },
        { header: columns.status, cell: (row) => <StatusCell row={row} now={now} /> },
        { header: columns.action, role: 'actions', cell: actions },
      ]}
    />
  );
}
