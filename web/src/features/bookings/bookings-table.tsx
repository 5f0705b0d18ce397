import { Eye, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/booking';
import { groupStatus, type GroupStatus } from '@domain/group';
import { DescriptionCell, StartCell } from '@/components/group/group-cells';
import { GroupSummary } from '@/components/group/group-summary';
import { StatusBadge } from '@/components/group/status-badge';
import { ResponsiveTable } from '@/components/responsive-table';
import { RowAction } from '@/components/row-action';
import { paths } from '@/lib/paths';
import { bookingWording } from '@/wording/bookings';
import { listWording } from '@/wording/list';
import type { BookedGroup } from './watch-my-bookings';

const { page, columns, meetingTypes } = bookingWording.mine;

function statusOf({ booking, group }: BookedGroup, now: Date): GroupStatus | 'waiting' {
  const status = groupStatus(group, now);
  return status === 'upcoming' && booking.status === 'waitlisted' ? 'waiting' : status;
}

interface Props {
  rows: BookedGroup[];
  now: Date;
  onCancel: (booking: Booking) => void;
}

export function BookingsTable({ rows, now, onCancel }: Props): ReactNode {
  const actions = ({ booking, group }: BookedGroup): ReactNode => (
    <>
      <RowAction label={listWording.details} icon={Eye} to={paths.group(group.id)} />
      <RowAction
        label={bookingWording.cancel.action}
        icon={TicketX}
        onClick={() => onCancel(booking)}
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
        { header: columns.status, cell: (row) => <StatusBadge status={statusOf(row, now)} /> },
        { header: columns.action, role: 'actions', cell: actions },
      ]}
    />
  );
}
