import type { ReactNode } from 'react';
import { Page } from '@/components/layout/page';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { MyBookings } from '@/features/bookings/my-bookings';
import { useSignedInMember } from '@/lib/member';
import { bookingWording } from '@/wording/bookings';

const wording = bookingWording.mine;

export function Component(): ReactNode {
  return (
    <Page>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.page} intro={wording.intro} />
      <MyBookings uid={useSignedInMember().uid} />
    </Page>
  );
}
