import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import toast from 'react-hot-toast';
import { moreMeetingsInput } from '@domain/groups/organiser-input';
import type { Series } from '@domain/series/series';
import { furtherDates } from '@domain/series/series-dates';
import { dateIn } from '@domain/time/wall-clock';
import { DatesPreview } from '@/entities/series/dates-preview';
import { describeSeries } from '@/entities/series/describe-rhythm';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { useAddMeetings } from './api/add-meetings';
import { seriesTime } from './series-time';

interface Props {
  series: Series;
  timeZone: string;
  /** The date that carries on from the last meeting. */
  nextDate: string;
  onClose: () => void;
}

export function AddDatesDialog({ series, timeZone, nextDate, onClose }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const now = useNow();
  const post = useAddMeetings(series.id);
  const form = useForm({
    resolver: zodResolver(moreMeetingsInput),
    defaultValues: { startDate: nextDate, count: '4' },
  });

  function preview(typed: unknown): { hint?: string; dates: string[] } {
    const { count, startDate } = moreMeetingsInput.safeParse(typed).data ?? {};
    // A later year has no four-digit dates to follow it.
    if (!count || !startDate || startDate >= '9990') return { dates: [] };
    if (startDate < dateIn(now, timeZone)) return { hint: t('manage.series.datePast'), dates: [] };
    const dates = furtherDates(series, count, timeZone, now, startDate);
    if (dates[0] !== startDate) return { hint: t('manage.series.dateTaken'), dates: [] };
    return { hint: describeSeries(series, startDate, language), dates };
  }
  const { hint, dates } = preview(useWatch({ control: form.control }));

  return (
    <FormDialog
      title={t('manage.series.add')}
      text={t('manage.series.addText')}
      submitLabel={t('manage.series.add')}
      form={form}
      onSubmit={async (more) => {
        await post(more);
        toast.success(t('manage.series.added', { count: more.count }));
      }}
      onClose={onClose}
    >
      <TextInput name="startDate" label={t('manage.series.firstDate')} hint={hint} type="date" />
      <TextInput name="count" label={t('manage.series.count')} inputMode="numeric" />
      <DatesPreview dates={dates} time={seriesTime(series, timeZone)} timeZone={timeZone} />
    </FormDialog>
  );
}
