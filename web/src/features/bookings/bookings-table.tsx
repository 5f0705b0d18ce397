import { Eye, QrCode, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isActive } from '@domain/bookings/booking';
import { DescriptionCell, StartCell } from '@/entities/group/group-cells';
import { GroupSummary } from '@/entities/group/group-summary';
import { paths } from '@/lib/paths';
import { ResponsiveTable } from '@/ui/responsive-table';
import { RowAction } from '@/ui/row-action';
import { bookingWording } from '@/wording/bookings';
import { listWording } from '@/wording/list';
import { myBookingsWording } from '@/wording/my-bookings';
import type { BookedGroup } from './arrange-bookings';
import { canCheckIn, isInLine } from './booking-state';
import { StatusCell, type QuestionSlot } from './status-cell';

const { columns, meetingTypes } = myBookingsWording;
const { cancel, leave, checkIn } = bookingWording;

interface Props {
  label: string;
  rows: BookedGroup[];
  /** How many positions in a line may be looked up unasked. */
  positions: number;
  now: Date;
  Question: QuestionSlot;
  onShowCode: (groupId: string) => void;
  onCancel: (groupId: string) => void;
}

export function BookingsTable(props: Props): ReactNode {
  const { label, rows, positions, now, Question, onShowCode, onCancel } = props;
  const placed = rows.filter(({ booking }) => booking.status === 'waitlisted').slice(0, positions);
  const actions = ({ booking, group }: BookedGroup): ReactNode => (
    <>
      {canCheckIn(booking, group, now) && (
        <RowAction label={checkIn.action} icon={QrCode} onClick={() => onShowCode(group.id)} />
      )}
      <RowAction label={listWording.details} icon={Eye} to={paths.group(group.id)} />
      {isActive(booking) && (
        <RowAction
          label={(isInLine(booking, group, now) ? leave : cancel).action}
          icon={TicketX}
          onClick={() => onCancel(group.id)}
        />
      )}
    </>
  );

  return (
    <ResponsiveTable
      label={label}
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
        { header: columns.date, cell: ({ group }) => <StartCell group={group} withEnd /> },
        {
          header: columns.status,
          cell: (row) => (
            <StatusCell
              {...row}
              now={now}
              Question={Question}
              showsPosition={placed.includes(row)}
            />
          ),
        },
        { header: columns.action, role: 'actions', cell: actions },
      ]}
    />
  );
}
