import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { useRef, useState, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { LIMITS } from '@domain/limits';
import { useCity } from '@/entities/city/api/get-city';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { FileDrop } from '@/ui/file-drop';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { Note, Section } from '@/ui/section';
import { useProgress } from './api/get-progress';
import type { Chosen } from './api/preview-calendar';
import { ImportForm } from './import-form';
import { ImportProgress } from './import-progress';
import { WhereFrom } from './where-from';

/** From a calendar file to the club's dates. */
export function ImportCalendar({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const progress = useProgress(club.id);
  const { data: city, error } = useCity(club.cityId);
  // The form starts from the city's zone, so a file waits for it.
  const cityIsDue = Boolean(club.cityId) && !city && !error;
  const files = useRef(0);
  const [chosen, setChosen] = useState<Chosen>();
  const tooLarge = chosen && chosen.file.size > LIMITS.calendarBytes;

  const chooser = (busy: boolean) => (
    <FileDrop
      label={t('calendarImport.choose')}
      hint={t('calendarImport.dropHint')}
      accept=".ics,.ical,text/calendar"
      busy={busy}
      onFile={(file) => setChosen({ file, number: ++files.current })}
    />
  );

  return (
    <Stack spacing={2} ref={keepFocus} tabIndex={-1} sx={{ outline: 0 }} {...focusFallback}>
      {progress && progress.total > 0 && (progress.running || !chosen) && (
        <ImportProgress clubId={club.id} progress={progress} />
      )}
      <Section title={t('calendarImport.title')}>
        <Note>{t('calendarImport.text')}</Note>
        {chosen && !tooLarge && !cityIsDue ? (
          <ImportForm
            key={chosen.number}
            club={club}
            chosen={chosen}
            likelyZone={city?.timeZone ?? browserTimeZone()}
            chooser={chooser}
            onClose={() => setChosen(undefined)}
          />
        ) : (
          chooser(Boolean(chosen) && !tooLarge)
        )}
        {tooLarge && (
          <Alert severity="error">
            {t('calendarImport.tooLarge', { megabytes: LIMITS.calendarBytes / 2 ** 20 })}
          </Alert>
        )}
      </Section>
      <WhereFrom />
    </Stack>
  );
}
