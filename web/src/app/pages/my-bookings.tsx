import type { ReactNode } from 'react';
import { MyBookings } from '@/features/bookings/my-bookings';
import { RowQuestion } from '@/features/still-coming/row-question';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('myBookings.page')} />
      <PageHeading title={t('myBookings.page')} intro={t('myBookings.intro')} />
      <MyBookings uid={useSignedInMember().uid} Question={RowQuestion} />
    </>
  );
}
