import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { isUpcoming } from '@domain/groups/group';
import type { SeriesMeeting } from '@domain/series/series';
import { useLanguage } from '@/locales/use-language';
import { LazyPart, lazySection } from '@/ui/lazy-part';

const DateMark = lazySection(async () => (await import('./date-mark')).DateMark);

/** Each mark costs two listeners, and a series can have a hundred dates to come. */
const MOST_MARKED = 10;

/** Two lines high from the start, so that a mark moves nothing. */
const Caption = styled('div')(({ theme }) => ({
  width: 52,
  height: 36,
  paddingTop: 4,
  color: theme.vars.palette.text.secondary,
  font: `0.75rem/16px ${theme.typography.fontFamily}`,
  textAlign: 'center',
  whiteSpace: 'nowrap',
}));

interface Props {
  meeting: SeriesMeeting;
  /** All of the series', or none while the page is still loading. */
  among: readonly SeriesMeeting[];
  timeZone: string;
  now: Date;
}

/** Under a series' date: its weekday, and for the next few whether they are full or booked. */
export function DateCaption({ meeting, among, timeZone, now }: Props): ReactNode {
  const { format } = useLanguage();
  const marked = among.filter((each) => isUpcoming(each, now)).slice(0, MOST_MARKED);
  return (
    <Caption>
      {/* The date's link says it too. */}
      <span aria-hidden>{format.shortWeekday(meeting.startsAt, timeZone)}</span>
      {marked.includes(meeting) && (
        <LazyPart>
          <DateMark groupId={meeting.id} />
        </LazyPart>
      )}
    </Caption>
  );
}
