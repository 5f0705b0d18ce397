import { zodResolver } from '@hookform/resolvers/zod';
import Alert from '@mui/material/Alert';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import * as z from 'zod';
import { askedVisibility } from '@domain/clubs/home';
import type { Club } from '@domain/clubs/club';
import { clubInput } from '@domain/clubs/club-input';
import type { Group } from '@domain/groups/group';
import { Refusal } from '@domain/refusal';
import { useCreateClub } from '@/entities/club/api/create-club';
import { describeAudience } from '@/entities/club/describe-audience';
import { useVerifyOffer } from '@/entities/person/use-verify-offer';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { moveIntoClub } from './api/move-into-club';

/** Without a `clubId`, the name is for a new club. */
const choiceSchema = z.object({ clubId: z.string(), name: clubInput.shape.name });

interface Props {
  group: Group;
  owned: Club[];
  onMoved: (clubId: string) => void;
  onClose: () => void;
}

/** Moves a group into a new club, or into one that its organiser owns. */
export function ChooseClubDialog({ group, owned, onMoved, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const createClub = useCreateClub();
  const verify = useVerifyOffer();
  const [offered] = useState(owned);
  // An earlier attempt may have got as far as starting the club.
  const namesake = offered.find(({ name }) => name === group.groupName);
  const form = useForm({
    resolver: zodResolver(choiceSchema),
    defaultValues: { clubId: namesake?.id ?? '', name: group.groupName },
  });
  const chosenId = useWatch({ control: form.control, name: 'clubId' });
  const chosen = offered.find(({ id }) => id === chosenId);
  const isPublic = askedVisibility(group) === 'public';
  // Members see who is going, so the club is no easier to get into than the group.
  const isOpen = isPublic && group.admission !== 'approval';
  const joining = isOpen ? 'open' : 'approval';

  // While the club may exist, its name holds still: another name would start another club.
  const [asked, setAsked] = useState(false);
  const [startedId, setStartedId] = useState<string>();

  async function start(name: string): Promise<string> {
    setAsked(true);
    const id = await createClub({ name, joining }).catch((error: unknown) => {
      if (error instanceof Refusal && !asked) setAsked(false);
      throw error;
    });
    setStartedId(id);
    return id;
  }

  async function move(choice: z.output<typeof choiceSchema>): Promise<void> {
    const clubId = choice.clubId || (startedId ?? (await start(choice.name)));
    await moveIntoClub(group.id, clubId);
    onMoved(clubId);
  }

  return (
    <FormDialog
      title={t('coOrganiser.add')}
      text={t(`coOrganiser.text.${group.seriesId ? 'series' : 'group'}`)}
      submitLabel={t('coOrganiser.submit')}
      form={form}
      onSubmit={move}
      onFailure={verify.onFailure}
      onClose={onClose}
    >
      {offered.length > 0 && (
        <TextInput name="clubId" label={t('audienceForm.club')}>
          <option value="">{t('coOrganiser.newClub')}</option>
          {offered.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </TextInput>
      )}
      {chosen && !isPublic && (
        <Alert severity="warning">
          {t('coOrganiser.notPublic')} {describeAudience(chosen, true, t)}
        </Alert>
      )}
      {!chosen && (
        <TextInput
          name="name"
          label={t('coOrganiser.name')}
          hint={t(`coOrganiser.nameHint.${joining}`)}
          autoComplete="off"
          readOnly={asked}
        />
      )}
      {verify.offer}
    </FormDialog>
  );
}
