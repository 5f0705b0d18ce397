import { zodResolver } from '@hookform/resolvers/zod';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { holdInput } from '@domain/groups/organiser-input';
import { LIMITS } from '@domain/limits';
import { useSignedInMember } from '@/lib/member';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { manageWording } from '@/wording/manage';
import { useHoldPlaces } from './api/hold-places';

const wording = manageWording.hold;

export function HoldDialog({
  groupId,
  onClose,
}: {
  groupId: string;
  onClose: () => void;
}): ReactNode {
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
      {wording.myself}
    </Button>
  );

  return (
    <FormDialog
      title={wording.open}
      text={wording.text}
      submitLabel={wording.submit}
      form={form}
      onSubmit={async (hold) => {
        await post(hold);
        toast.success(wording.done(hold.name));
      }}
      onClose={onClose}
    >
      <TextInput name="name" label={wording.name} autoComplete="off" autoFocus end={myself} />
      <TextInput name="guests" label={wording.guests}>
        {Array.from({ length: LIMITS.guests + 1 }, (_, count) => (
          <option key={count}>{count}</option>
        ))}
      </TextInput>
    </FormDialog>
  );
}
