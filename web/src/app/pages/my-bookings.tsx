import type { ReactNode } from 'react';
import { MyBookings } from '@/features/bookings/my-bookings';
import { RowQuestion } from '@/features/still-coming/row-question';
import { useSignedInMember } from '@/lib/member';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { myBookingsWording as wording } from '@/wording/my-bookings';

export function Component(): ReactNode {
  return (
    <>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.page} intro={wording.intro} />
      <MyBookings uid={useSignedInMember().uid} Question={RowQuestion} />
    </>
  );
}
