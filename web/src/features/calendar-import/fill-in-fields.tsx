import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { VISIBILITIES } from '@domain/groups/group';
import { CategoryField } from '@/entities/category/category-field';
import { useLanguage } from '@/locales/use-language';
import { FieldRow } from '@/ui/form/field-row';
import { TextInput } from '@/ui/form/text-input';
import type { Row } from './api/preview-calendar';
import { lacking, type FillIn } from './fill-in';

/** Asks for what the ticked rows lack, and for nothing else. */
export function FillInFields({ rows }: { rows: Row[] }): ReactNode {
  const { t } = useLanguage();
  const visibility = useWatch<FillIn, 'visibility'>({ name: 'visibility' });
  const [place, meetLink, time] = [
    lacking(rows, 'place'),
    lacking(rows, 'meetLink'),
    lacking(rows, 'time'),
  ];
  return (
    <>
      {lacking(rows, 'category') + lacking(rows, 'maxMembers') > 0 && (
        <FieldRow>
          <CategoryField />
          <TextInput name="maxMembers" label={t('calendarImport.places')} inputMode="numeric" />
        </FieldRow>
      )}
      {place > 0 && (
        <TextInput
          name="place"
          label={t('calendarImport.place')}
          hint={t('calendarImport.placeHint', { count: place })}
        />
      )}
      {meetLink > 0 && (
        <TextInput
          name="meetLink"
          label={t('calendarImport.meetLink')}
          hint={t('calendarImport.meetLinkHint', { count: meetLink })}
          inputMode="url"
        />
      )}
      {time > 0 && (
        <FieldRow>
          <TextInput
            name="time"
            type="time"
            label={t('calendarImport.from')}
            hint={t('calendarImport.hoursHint', { count: time })}
          />
          <TextInput name="endTime" type="time" label={t('calendarImport.until')} />
        </FieldRow>
      )}
      <TextInput
        name="visibility"
        label={t('calendarImport.visibility')}
        hint={t(`calendarImport.visibilityHints.${visibility}`)}
      >
        {VISIBILITIES.map((one) => (
          <option key={one} value={one}>
            {t(`audienceForm.visibilities.${one}`)}
          </option>
        ))}
      </TextInput>
    </>
  );
}
