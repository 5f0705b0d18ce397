import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { ImportCalendar } from '@/features/calendar-import/import-calendar';
import { ForOrganisers } from '@/features/club-manage/for-organisers';
import { EmbedSnippet } from '@/features/club-share/embed-snippet';
import { SpreadTheWord } from '@/features/club-share/spread-the-word';
import { InviteByMail } from '@/features/invitations/invite-by-mail';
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
            people: (
              <Stack spacing={2}>
                <InviteByMail club={club} />
                <SpreadTheWord club={club} />
              </Stack>
            ),
            website: <EmbedSnippet club={club} />,
          }}
        />
      )}
    </ForOrganisers>
  );
}
