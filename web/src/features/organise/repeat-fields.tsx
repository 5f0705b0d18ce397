import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { repeatInput } from '@domain/organiser-input';
import { RHYTHMS } from '@domain/series';
import { dateAfter } from '@domain/series-dates';
import { readDate } from '@domain/wall-clock';
import { DatesPreview } from '@/components/form/dates-preview';
import { FieldRow } from '@/components/form/field-row';
import { TextInput } from '@/components/form/text-input';
import { describeRhythm } from '@/lib/describe-rhythm';
import { organiseWording } from '@/wording/organise';
import type { GroupDraft } from './group-draft';

const wording = organiseWording.form;

function datesOf(first: string | null, typed: GroupDraft['repeat']): string[] {
  const repeat = repeatInput.safeParse(typed).data;
  // A later year has no four-digit dates to follow it.
  if (!first || !repeat || first >= '9990') return [];
  return Array.from({ length: repeat.count }, (_, beats) => dateAfter(first, repeat.every, beats));
}

export function RepeatFields(): ReactNode {
  const [startDate, repeat] = useWatch<GroupDraft, ['startDate', 'repeat']>({
    name: ['startDate', 'repeat'],
  });
  const first = readDate(startDate);
  return (
    <>
      <FieldRow>
        <TextInput name="repeat.every" label={wording.repeat}>
          <option value="">{wording.once}</option>
          {RHYTHMS.map((every) => (
            <option key={every} value={every}>
              {describeRhythm(every, first)}
            </option>
          ))}
        </TextInput>
        {repeat.every !== '' && (
          <TextInput
            name="repeat.count"
            label={wording.count}
            hint={wording.countHint}
            inputMode="numeric"
          />
        )}
      </FieldRow>
      <DatesPreview dates={datesOf(first, repeat)} />
    </>
  );
}
