import type { ReactNode } from 'react';
import { ImportCalendar } from '@/features/calendar-import/import-calendar';
import { ForOrganisers } from '@/features/club-manage/for-organisers';
import { GuidedStart } from '@/features/move-in/guided-start';
import { useLanguage } from '@/locales/use-language';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <ForOrganisers page={t('moveIn.page')}>
      {(club) => (
        <GuidedStart
          club={club}
          steps={{
            dates: <ImportCalendar club={club} />,
            people: null,
            website: null,
          }}
        />
      )}
    </ForOrganisers>
  );
}
