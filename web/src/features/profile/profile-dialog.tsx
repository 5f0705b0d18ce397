import { zodResolver } from '@hookform/resolvers/zod';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import * as z from 'zod';
import { LIMITS } from '@domain/limits';
import { filled, line, link } from '@domain/typed-input';
import { Form } from '@/components/form/form';
import { PhotoInput } from '@/components/form/photo-input';
import { SubmitButton } from '@/components/form/submit-button';
import { TextInput } from '@/components/form/text-input';
import { saveProfile, signedInUser, type Profile } from '@/lib/firebase/account';
import type { Member } from '@/lib/member';
import { profileWording as wording } from '@/wording/profile';

const profileFields = z.object({
  displayName: filled(line, wording.name, LIMITS.name),
  photoURL: filled(link, wording.photo, LIMITS.url),
});

interface Props {
  member: Member;
  onClose: () => void;
}

function ProfileForm({ member, onClose }: Props): ReactNode {
  const auth = useAuth();
  const form = useForm({
    resolver: zodResolver(profileFields),
    defaultValues: { displayName: member.displayName ?? '', photoURL: member.photoURL ?? '' },
  });

  async function save(profile: Profile): Promise<void> {
    await saveProfile(signedInUser(auth), profile);
    toast.success(wording.saved);
    onClose();
  }

  const actions = (
    <Stack direction="row" spacing={1} sx={{ justifyContent: 'end' }}>
      <Button variant="outlined" onClick={onClose}>
        {wording.cancel}
      </Button>
      <SubmitButton size="medium">{wording.save}</SubmitButton>
    </Stack>
  );

  return (
    <Form
      form={form}
      actions={actions}
      onSubmit={save}
      onFailure={() => toast.error(wording.failed)}
    >
      <TextInput name="displayName" label={wording.name} autoComplete="name" />
      <PhotoInput name="photoURL" label={wording.photo} />
    </Form>
  );
}

export function ProfileDialog({ open, ...props }: Props & { open: boolean }): ReactNode {
  return (
    <Dialog open={open} onClose={props.onClose} fullWidth maxWidth="xs">
      <DialogTitle>{wording.dialog}</DialogTitle>
      <DialogContent>
        <ProfileForm {...props} />
      </DialogContent>
    </Dialog>
  );
}
