import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import { memo, Suspense, type ReactNode } from 'react';
import { groupStatus, type Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { availabilityOf } from './availability';
import { GroupCard, type GroupCardProps } from './group-card';

interface GroupGridProps extends Pick<GroupCardProps, 'heading'> {
  /** Undefined while they load. */
  groups: readonly Group[] | undefined;
  now: Date;
  /** On the widest screens. */
  columns?: 3 | 4;
  /** Set where the first card is on the first screen. */
  eager?: boolean;
}

/**
 * Each snapshot brings a new copy of every group, and only those that differ need drawing again.
 * The boundary lets React take over the server's cards one by one, after the rest of the page.
 */
const SteadyCard = memo(
  (props: GroupCardProps) => (
    <Suspense>
      <GroupCard {...props} />
    </Suspense>
  ),
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

export function GroupGrid(props: GroupGridProps): ReactNode {
  const { t } = useLanguage();
  const { groups, now, columns = 4, eager, heading } = props;
  const grid = {
    display: 'grid',
    gridTemplateColumns: 'repeat(var(--columns), minmax(0, 1fr))',
    '--columns': { xs: 1, sm: 2, lg: 3, xl: columns },
    gap: 2.5,
  };

  if (!groups) {
    return (
      <Box role="progressbar" aria-label={t('group.loadingGroups')} sx={grid}>
        {Array.from({ length: columns * 2 }, (_, index) => (
          <CardSkeleton key={index} />
        ))}
      </Box>
    );
  }
  return (
    <Box sx={grid}>
      {groups.map((group, index) => (
        <SteadyCard
          key={group.id}
          group={group}
          status={groupStatus(group, now)}
          availability={availabilityOf(group, now)}
          heading={heading}
          eager={eager && index === 0}
        />
      ))}
    </Box>
  );
}

function CardSkeleton(): ReactNode {
  return (
    <Paper sx={{ p: 0.75 }}>
      <Skeleton
        variant="rounded"
        sx={{ height: 'auto', aspectRatio: '16 / 10', borderRadius: '11px' }}
      />
      <Box sx={{ height: 264, p: 1.25, pt: 1.75 }}>
        <Skeleton width="35%" />
        <Skeleton width="80%" height={36} />
        <Skeleton />
        <Skeleton width="60%" />
      </Box>
    </Paper>
  );
}
