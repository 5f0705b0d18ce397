import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { groupStatus } from '@domain/group';
import { groupWording } from '@/wording/group';
import { BookingPanel } from './booking-panel';
import { GroupCover } from './group-cover';
import { GroupFacts, type GroupFactsProps } from './group-facts';
import { GroupFrame } from './group-frame';
import { GroupHeading } from './group-heading';
import { PlacesMeter } from './places-meter';

interface GroupViewProps extends GroupFactsProps {
  now: Date;
  isOwner: boolean;
  /** What the viewer can do about a place; shown in the booking panel. */
  action: ReactNode;
  /** Shown between the booking panel and the description. */
  extras?: ReactNode;
}

/** The whole group page. */
export function GroupView({ now, isOwner, action, extras, ...facts }: GroupViewProps): ReactNode {
  const { group } = facts;
  const status = groupStatus(group, now);
  return (
    <GroupFrame cover={<GroupCover group={group} variant="banner" />}>
      <GroupHeading group={group} status={status} isOwner={isOwner} />
      <GroupFacts {...facts} />
      <BookingPanel
        meter={<PlacesMeter group={group} closed={status !== 'upcoming'} />}
        action={action}
      />
      {extras}
      <Box sx={{ mt: 1 }}>
        <Typography variant="h3" component="h2" sx={{ mb: 1.5 }}>
          {groupWording.about}
        </Typography>
        {/* With `plaintext`, each paragraph takes the direction of its own script. */}
        <Typography dir="auto" sx={{ whiteSpace: 'pre-line', unicodeBidi: 'plaintext' }}>
          {group.description}
        </Typography>
      </Box>
    </GroupFrame>
  );
}

export function GroupViewSkeleton(): ReactNode {
  return (
    <div role="progressbar" aria-label={groupWording.loadingGroup}>
      <GroupFrame
        cover={<Skeleton variant="rounded" height="100%" sx={{ borderRadius: 'inherit' }} />}
      >
        <div>
          <Skeleton width="40%" height={32} />
          <Skeleton width="85%" height={64} />
          <Skeleton width="50%" height={32} />
        </div>
        <Skeleton variant="rounded" height={188} />
        <Skeleton variant="rounded" height={94} />
      </GroupFrame>
    </div>
  );
}
