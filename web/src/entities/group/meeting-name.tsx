import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { lineClamp } from '@/ui/line-clamp';

/** Which group, and which date of it, a question is about. */
export function MeetingName({ group }: { group: Group }): ReactNode {
  const { format } = useLanguage();
  return (
    <div>
      <Typography variant="subtitle1" dir="auto" sx={lineClamp(3)}>
        {group.groupName}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {format.moment(group.startsAt, group.timeZone)}
      </Typography>
    </div>
  );
}
