import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { repeatInput } from '@domain/groups/organiser-input';
import { dateAfter, weekOfMonth } from '@domain/series/series-dates';
import { readDate, readTime, timePastGap } from '@domain/time/wall-clock';
import { DatesPreview } from '@/entities/series/dates-preview';
import { describeRhythm } from '@/entities/series/describe-rhythm';
import { useLanguage } from '@/locales/use-language';
import { FieldRow } from '@/ui/form/field-row';
import { SwitchInput } from '@/ui/form/switch-input';
import { TextInput } from '@/ui/form/text-input';
import { LAST_OF_MONTH, repeatOf, type GroupDraft } from './group-draft';

function datesOf(first: string | null, typed: GroupDraft['repeat']): string[] {
  const repeat = repeatInput.safeParse(repeatOf(typed, first)).data;
  // A later year has no four-digit dates to follow it.
  if (!first || !repeat || first >= '9990') return [];
  const { every, count, last } = repeat;
  return Array.from({ length: count }, (_, beats) => dateAfter(first, every, beats, last));
}

/** Two where the date is both the fourth and the last. Else one, which stands for either choice. */
function monthlyValues(first: string | null, chosen: string): string[] {
  if (first && weekOfMonth(first) !== weekOfMonth(first, true)) return ['month', LAST_OF_MONTH];
  return [chosen === LAST_OF_MONTH ? chosen : 'month'];
}

export function RepeatFields(): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const [startDate, typedTime, timeZone, repeat] = useWatch<
    GroupDraft,
    ['startDate', 'time', 'timeZone', 'repeat']
  >({ name: ['startDate', 'time', 'timeZone', 'repeat'] });
  const [first, time] = [readDate(startDate), readTime(typedTime)];
  // A first start that the clocks skip is refused, not moved.
  const refused = first && time && timePastGap({ startDate: first, time, timeZone }) !== time;

  return (
    <>
      <FieldRow>
        <TextInput name="repeat.every" label={t('organise.form.repeat')}>
          <option value="">{t('organise.form.once')}</option>
          <option value="week">{describeRhythm('week', first, language)}</option>
          <option value="fortnight">{describeRhythm('fortnight', first, language)}</option>
          {monthlyValues(first, repeat.every).map((value) => (
            <option key={value} value={value}>
              {describeRhythm('month', first, language, value === LAST_OF_MONTH)}
            </option>
          ))}
        </TextInput>
        {repeat.every !== '' && (
          <TextInput
            name="repeat.count"
            label={t('organise.form.count')}
            hint={t('organise.form.countHint')}
            inputMode="numeric"
          />
        )}
      </FieldRow>
      <DatesPreview
        dates={datesOf(first, repeat)}
        time={refused ? null : time}
        timeZone={timeZone}
      />
      {repeat.every !== '' && (
        <SwitchInput
          name="repeat.keepGoing"
          label={t('organise.form.keepGoing')}
          hint={t('organise.form.keepGoingHint')}
        />
      )}
    </>
  );
}
