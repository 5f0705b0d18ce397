import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { useCallback, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { hasEnded, hasStarted, type Group } from '@domain/groups/group';
import { useAttendees } from '@/entities/booking/api/watch-attendees';
import { nameMatches } from '@/lib/name-matches';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { PagedList } from '@/ui/paged-list';
import { Rows } from '@/ui/rows';
import { Note, Section } from '@/ui/section';
import type { Verdict } from './api/answer-requests';
import { RequestRow } from './request-row';
import { SelectionBar } from './selection-bar';
import { VerdictDialog } from './verdict-dialog';
import type { Party, Report } from './verdicts';

const scrollTo = (node: HTMLElement | null): void => node?.scrollIntoView({ block: 'center' });

/** The requests that await an organiser, oldest first. */
export function RequestList({ group, filter }: { group: Group; filter: string }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const list = useAttendees(group.id, 'requested');
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const [asked, setAsked] = useState<{ verdict: Verdict; parties: Party[] } | null>(null);
  const [shortfall, setShortfall] = useState('');

  const answerable = !group.calledOff && !hasEnded(group, now);
  const loaded = list.data?.items ?? [];
  const shown = loaded.filter(({ userName }) => nameMatches(userName, filter));
  const selected = loaded.filter(({ userId }) => selectedIds.has(userId));
  const askedIds = new Set(asked?.parties.map(({ userId }) => userId));
  const showsAll = shown.length === loaded.length && !list.data?.showMore;

  const select = useCallback((parties: Party[], on: boolean) => {
    setSelectedIds((before) => {
      const ids = new Set(before);
      for (const { userId } of parties) ids[on ? 'add' : 'delete'](userId);
      return ids;
    });
  }, []);

  // What fell short stays on the page, as it takes longer to read and leaves something to do.
  function show({ text, complete }: Report): void {
    setShortfall(complete ? '' : text);
    if (complete) toast.success(text, { duration: 5_000 });
    select(asked?.parties ?? [], false);
  }

  function hint(): string {
    if (group.calledOff) return t('requests.list.calledOff');
    return hasStarted(group, now) ? t('requests.list.started') : t('requests.list.hint');
  }

  if (group.requestCount === 0 && hasStarted(group, now) && !asked && !shortfall) return null;
  return (
    // The card would clip, and so unstick, the selection bar.
    <Box
      sx={{
        '> section': { overflow: 'visible' },
        'li :is(input, button)': { scrollMarginTop: 104 },
      }}
    >
      <Section title={t('requests.list.title')}>
        {loaded.length > 0 && <Note>{hint()}</Note>}
        {shortfall && !asked && (
          <Alert
            ref={scrollTo}
            severity="warning"
            closeText={t('requests.report.close')}
            onClose={() => setShortfall('')}
          >
            {shortfall}
          </Alert>
        )}
        {answerable && loaded.length > 0 && (
          <SelectionBar
            label={
              showsAll
                ? t('requests.list.selectAll')
                : t('requests.list.selectShown', { count: shown.length })
            }
            count={selected.length}
            all={shown.length > 0 && shown.every(({ userId }) => selectedIds.has(userId))}
            onSelectAll={(on) => select(shown, on)}
            onAnswer={(verdict) => setAsked({ verdict, parties: selected })}
          />
        )}
        <PagedList
          list={list}
          loading={<Skeleton variant="rounded" height={120} />}
          empty={<Note>{t('requests.list.nobody')}</Note>}
          failureTitle={t('requests.list.failed')}
        >
          {() =>
            shown.length === 0 ? (
              <Note>
                {t(list.data?.showMore ? 'manage.people.noMatchYet' : 'manage.people.noMatch')}
              </Note>
            ) : (
              <Rows>
                {shown.map((request) => (
                  <RequestRow
                    key={request.userId}
                    group={group}
                    request={request}
                    answerable={answerable}
                    selected={selectedIds.has(request.userId)}
                    onSelect={select}
                    onAnswer={setAsked}
                  />
                ))}
              </Rows>
            )
          }
        </PagedList>
      </Section>
      {asked && (
        <VerdictDialog
          {...asked}
          group={group}
          stillOpen={loaded.filter(({ userId }) => askedIds.has(userId))}
          onReport={show}
          onClose={() => setAsked(null)}
        />
      )}
    </Box>
  );
}
