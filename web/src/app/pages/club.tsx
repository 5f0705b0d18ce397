import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { WithClub } from '@/entities/club/with-club';
import { ClubSkeleton } from '@/features/club-page/club-frame';
import { ClubView } from '@/features/club-page/club-view';
import { ReportButton } from '@/features/report/report-button';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <WithClub clubId={id} loading={<ClubSkeleton />}>
      {(club) => (
        <>
          <PageTitle page={club.name} />
          <ClubView club={club} report={<ReportButton kind="club" club={club} />} />
        </>
      )}
    </WithClub>
  );
}
