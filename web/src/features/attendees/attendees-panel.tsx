import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import Stack from '@mui/material/Stack';
import { Search, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { groupStatus, type Group } from '@domain/groups/group';
import type { Attendee } from '@/entities/booking/api/watch-attendee';
import type { May } from '@/entities/group/api/use-may';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { CsvButton } from '@/ui/csv-button';
import { Fold } from '@/ui/fold';
import { Note } from '@/ui/section';
import { getAttendeesCsv } from './api/get-attendees-csv';
import { useUnreachable } from './api/get-unreachable';
import { AttendeeList } from './attendee-list';
import { HoldDialog } from './hold-dialog';
import { NobodyBooked } from './nobody-booked';
import { RemoveDialog } from './remove-dialog';
import { RemovedList } from './removed-list';

interface Props {
  group: Group;
  may: May;
  booked: Live<Paged<Attendee>>;
  waiting: Live<Paged<Attendee>>;
  /** Those who ask for a place, and those whose requests have closed, by the name that is looked for. */
  requests: (filter: string) => ReactNode;
  closedRequests: (filter: string) => ReactNode;
}

export function AttendeesPanel(props: Props): ReactNode {
  const { group, may, booked, waiting, requests, closedRequests } = props;
  const { t } = useLanguage();
  const now = useNow();
  const status = groupStatus(group, now);
  const changes = may('change-attendees');
  const announces = may('announce');
  const [filter, setFilter] = useState('');
  const [holding, setHolding] = useState(false);
  const [removing, setRemoving] = useState<Attendee | null>(null);
  const everyone = booked.data && waiting.data ? [...booked.data.items, ...waiting.data.items] : [];
  const unreachable = [
    ...useUnreachable(group.id, announces ? booked.data?.items : undefined),
    ...useUnreachable(group.id, announces ? waiting.data?.items : undefined),
  ];
  const unsent = everyone.filter((attendee) => attendee.unsent).length;
  const showsAnswers = may('see-answers');
  const shared = {
    group,
    now,
    filter,
    unreachable,
    showsAnswers,
    onRemove: changes ? setRemoving : null,
  };

  return (
    <Stack spacing={2}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1,
          '> button': { flex: { xs: 'auto', sm: 'none' } },
        }}
      >
        <OutlinedInput
          type="search"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          placeholder={t('manage.people.filter')}
          inputProps={{ 'aria-label': t('manage.people.filter') }}
          startAdornment={<Search size={20} />}
          sx={{ flex: '1 1 18rem' }}
        />
        {changes && (status === 'upcoming' || status === 'happening') && (
          <Button
            variant="outlined"
            size="small"
            startIcon={<UserPlus size={18} />}
            onClick={() => setHolding(true)}
          >
            {t('manage.hold.open')}
          </Button>
        )}
        {may('download-attendees') && (
          <CsvButton
            fileName={`attendees-${group.startDate}.csv`}
            load={() => getAttendeesCsv(group.id)}
          />
        )}
      </Box>
      {changes && requests(filter)}
      <AttendeeList
        {...shared}
        list={booked}
        title={t('manage.people.booked')}
        nobody={<NobodyBooked group={group} now={now} changes={changes} />}
      />
      {group.waitlistCount > 0 && (
        <AttendeeList
          {...shared}
          list={waiting}
          title={t('manage.people.waiting')}
          hint={changes && status === 'happening' ? t('manage.admit.hint') : undefined}
          nobody={<Note>{t('manage.people.nobodyWaiting')}</Note>}
        />
      )}
      {everyone.some(({ userId }) => unreachable.includes(userId)) && (
        <Note>{t('manage.people.unreachableHint')}</Note>
      )}
      {changes && closedRequests(filter)}
      {may('manage') && (
        <Fold title={t('manage.removed.title')}>
          <RemovedList groupId={group.id} />
        </Fold>
      )}
      {/* Below the list, so that no row moves from under a thumb. */}
      {unsent > 0 && (
        <Alert severity="warning" role="status">
          {t('manage.people.unsentCount', { count: unsent })}
        </Alert>
      )}
      {holding && <HoldDialog groupId={group.id} onClose={() => setHolding(false)} />}
      {removing && (
        <RemoveDialog group={group} booking={removing} onClose={() => setRemoving(null)} />
      )}
    </Stack>
  );
}
