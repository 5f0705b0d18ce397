import { Eye, QrCode, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isActive, isWaiting } from '@domain/bookings/booking';
import { DescriptionCell, StartCell } from '@/entities/group/group-cells';
import { GroupSummary } from '@/entities/group/group-summary';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ResponsiveTable } from '@/ui/responsive-table';
import { RowAction } from '@/ui/row-action';
import type { BookedGroup } from './arrange-bookings';
import { canCheckIn, wayOut } from './booking-state';
import { StatusCell, type QuestionSlot } from './status-cell';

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
  const { t } = useLanguage();
  const { label, rows, positions, now, Question, onShowCode, onCancel } = props;
  const placed = rows.filter(({ booking }) => isWaiting(booking)).slice(0, positions);
  const actions = ({ booking, group }: BookedGroup): ReactNode => (
    <>
      {canCheckIn(booking, group, now) && (
        <RowAction
          label={t('bookings.checkIn.action')}
          icon={QrCode}
          onClick={() => onShowCode(group.id)}
        />
      )}
      <RowAction label={t('list.details')} icon={Eye} to={paths.group(group.id)} />
      {isActive(booking) && (
        <RowAction
          label={t(`bookings.${wayOut(booking, group, now)}.action`)}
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
          header: t('myBookings.columns.group'),
          role: 'title',
          cell: ({ group }) => <GroupSummary group={group} linked />,
        },
        {
          header: t('myBookings.columns.details'),
          role: 'details',
          cell: ({ group }) => <DescriptionCell group={group} />,
        },
        {
          header: t('myBookings.columns.meetingType'),
          role: 'fact',
          width: 120,
          cell: ({ group }) => t(`myBookings.meetingTypes.${group.meetingType}`),
        },
        {
          header: t('myBookings.columns.date'),
          role: 'date',
          width: 196,
          cell: ({ group }) => <StartCell group={group} withEnd />,
        },
        {
          header: t('myBookings.columns.status'),
          role: 'status',
          width: 200,
          cell: (row) => (
            <StatusCell
              {...row}
              now={now}
              Question={Question}
              showsPosition={placed.includes(row)}
            />
          ),
        },
        { header: t('myBookings.columns.action'), role: 'actions', cell: actions },
      ]}
    />
  );
}
