import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { seriesPatch } from '@domain/groups/organiser-input';
import type { Series } from '@domain/series/series';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { setKeepAhead } from './api/set-keep-ahead';

const SUGGESTED = 4;

export function KeepAheadDialog({
  series,
  onClose,
}: {
  series: Series;
  onClose: () => void;
}): ReactNode {
  const { t } = useLanguage();
  const form = useForm({
    resolver: zodResolver(seriesPatch),
    defaultValues: { keepAhead: String(series.keepAhead || SUGGESTED) },
  });

  return (
    <FormDialog
      title={t('manage.series.keepAhead.start')}
      text={t('manage.series.keepAhead.text')}
      submitLabel={t('manage.series.keepAhead.save')}
      form={form}
      onSubmit={async ({ keepAhead }) => {
        await setKeepAhead(series.id, keepAhead);
        toast.success(t(`manage.series.keepAhead.${keepAhead > 0 ? 'saved' : 'stopped'}`));
      }}
      onClose={onClose}
    >
      <TextInput name="keepAhead" label={t('manage.series.keepAhead.count')} inputMode="numeric" />
    </FormDialog>
  );
}
