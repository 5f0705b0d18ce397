import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import type { Attendee } from '@/entities/booking/api/watch-attendee';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { nameMatches } from '@/lib/name-matches';
import { useLanguage } from '@/locales/use-language';
import { PagedList } from '@/ui/paged-list';
import { Rows } from '@/ui/rows';
import { Note, Section } from '@/ui/section';
import { AttendeeRow } from './attendee-row';

interface Props {
  group: Group;
  now: Date;
  list: Live<Paged<Attendee>>;
  title: string;
  hint?: string;
  nobody: ReactNode;
  filter: string;
  unreachable: string[];
  showsAnswers: boolean;
  /** Null for someone who may only tick people in. */
  onRemove: ((attendee: Attendee) => void) | null;
}

export function AttendeeList(props: Props): ReactNode {
  const { t } = useLanguage();
  const { group, now, list, title, hint, nobody, filter, unreachable, showsAnswers, onRemove } =
    props;

  function rowsOf(attendees: Attendee[]): ReactNode {
    const rows = attendees.flatMap((attendee, index) =>
      nameMatches(attendee.userName, filter) ? (
        <AttendeeRow
          key={attendee.userId}
          group={group}
          now={now}
          attendee={attendee}
          position={index + 1}
          unreachable={unreachable.includes(attendee.userId)}
          showsAnswers={showsAnswers}
          onRemove={onRemove && (() => onRemove(attendee))}
        />
      ) : (
        []
      ),
    );
    if (rows.length > 0) return <Rows>{rows}</Rows>;
    return (
      <Note>
        {list.data?.showMore ? t('manage.people.noMatchYet') : t('manage.people.noMatch')}
      </Note>
    );
  }

  return (
    <Section title={title}>
      {hint && <Note>{hint}</Note>}
      <PagedList
        name={title}
        list={list}
        loading={<Skeleton variant="rounded" height={120} />}
        empty={nobody}
        failureTitle={t('manage.people.failed')}
      >
        {rowsOf}
      </PagedList>
    </Section>
  );
}
