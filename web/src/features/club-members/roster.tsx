import OutlinedInput from '@mui/material/OutlinedInput';
import Skeleton from '@mui/material/Skeleton';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { LIMITS } from '@domain/limits';
import type { Actor } from '@domain/permissions';
import { useSettled } from '@/lib/use-settled';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { CsvButton } from '@/ui/csv-button';
import { PagedList } from '@/ui/paged-list';
import { Rows } from '@/ui/rows';
import { Note, Section } from '@/ui/section';
import { getMembersCsv } from './api/get-members-csv';
import { useRoster, type RosterEntry } from './api/get-roster';
import { MemberMenu } from './member-menu';
import { PersonRow } from './person-row';

/** A search waits for a pause in the typing. */
const PAUSE_MS = 300;

export function Roster({ club, actor }: { club: Club; actor: Actor }): ReactNode {
  const { t, format } = useLanguage();
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim(), PAUSE_MS);
  const list = useRoster(club, search);

  const noteOn = ({ attended, missed, joinedAt }: RosterEntry) =>
    attended + missed > 0
      ? t('clubManage.roster.record', { attended, missed })
      : t('clubManage.roster.joined', {
          date: format.dayAndYear(new Date(joinedAt), browserTimeZone()),
        });

  return (
    <Section
      title={t('clubManage.roster.title')}
      badge={<CsvButton fileName={`${club.id}-members.csv`} load={() => getMembersCsv(club.id)} />}
    >
      <OutlinedInput
        type="search"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        placeholder={t('clubManage.roster.search')}
        inputProps={{ 'aria-label': t('clubManage.roster.search'), maxLength: LIMITS.search }}
        startAdornment={<Search size={20} />}
      />
      <PagedList
        list={list}
        loading={<Skeleton variant="rounded" height={168} />}
        empty={<Note>{t('clubManage.roster.noMatch')}</Note>}
        failureTitle={t('clubManage.roster.failed')}
      >
        {(items) => (
          <Rows>
            {items.map((person) => (
              <PersonRow key={person.userId} person={person} note={noteOn(person)}>
                <MemberMenu clubId={club.id} actor={actor} person={person} />
              </PersonRow>
            ))}
          </Rows>
        )}
      </PagedList>
    </Section>
  );
}
