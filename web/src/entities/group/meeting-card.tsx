import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { endOf, type Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import type { Pictured } from './group-cover';
import { GroupSummary } from './group-summary';

type Shown = 'groupName' | 'visibility' | 'startsAt' | 'durationMinutes' | 'timeZone';

interface Props {
  group: Pictured & Pick<Group, Shown>;
  /** A last line. */
  children?: ReactNode;
}

/** Which group, and which date of it, the link in a mail is about. */
export function MeetingCard({ group, children }: Props): ReactNode {
  const { format } = useLanguage();
  const { startsAt, timeZone } = group;
  return (
    <Paper sx={{ p: 2 }}>
      <GroupSummary group={group} />
      <Typography variant="body2" sx={{ mt: 1.5 }}>
        {format.date(startsAt, timeZone)} · {format.span(startsAt, endOf(group), timeZone)} (
        {format.zone(timeZone)})
      </Typography>
      {children}
    </Paper>
  );
}
