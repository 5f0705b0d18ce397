import { zodResolver } from '@hookform/resolvers/zod';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { holdInput } from '@domain/groups/organiser-input';
import { LIMITS } from '@domain/limits';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { useHoldPlaces } from './api/hold-places';

export function HoldDialog({
  groupId,
  onClose,
}: {
  groupId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useLanguage();
  const { displayName } = useSignedInMember();
  const post = useHoldPlaces(groupId);
  const form = useForm({
    resolver: zodResolver(holdInput),
    defaultValues: { name: '', guests: 0 },
  });
  const myself = displayName && (
    <Button
      size="small"
      sx={{ flexShrink: 0, mr: -1 }}
      onClick={() => form.setValue('name', displayName, { shouldValidate: true })}
    >
      {t('manage.hold.myself')}
    </Button>
  );

  return (
    <FormDialog
      title={t('manage.hold.open')}
      text={t('manage.hold.text')}
      submitLabel={t('manage.hold.submit')}
      form={form}
      onSubmit={async (hold) => {
        await post(hold);
        toast.success(t('manage.hold.done', { name: hold.name }));
      }}
      onClose={onClose}
    >
      <TextInput
        name="name"
        label={t('manage.hold.name')}
        autoComplete="off"
        autoFocus
        end={myself}
      />
      <TextInput name="guests" label={t('manage.hold.guests')}>
        {Array.from({ length: LIMITS.guests + 1 }, (_, count) => (
          <option key={count}>{count}</option>
        ))}
      </TextInput>
    </FormDialog>
  );
}
