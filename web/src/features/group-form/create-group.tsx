import Alert from '@mui/material/Alert';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { missedOutCount } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { useCreateGroup } from './api/create-group';
import { withCover } from './draft-cover';
import { suggestedStart } from './draft-times';
import { newDraft, type GroupDraft, type GroupRequest } from './group-draft';
import { GroupForm } from './group-form';
import type { CreatedState } from './just-created';
import { lastCity } from './last-city';

interface Props {
  prefilled?: GroupDraft;
  /** The club that a blank form starts with. */
  clubId?: string;
  /** Those who missed out on this group are invited to the new one. */
  overflowOf?: Group;
}

function freshDraft(clubId: string): GroupDraft {
  const draft = newDraft(browserTimeZone(), clubId, lastCity());
  return { ...draft, ...suggestedStart(draft.timeZone, new Date()) };
}

export function CreateGroup({ prefilled, clubId = '', overflowOf }: Props): ReactNode {
  const { t, format } = useLanguage();
  const post = useCreateGroup();
  const navigate = useNavigate();
  const [original] = useState(() => (prefilled ? withCover(prefilled) : freshDraft(clubId)));
  const invited = overflowOf ? missedOutCount(overflowOf) : 0;

  async function create(body: GroupRequest): Promise<void> {
    const { insertedId } = await post({ ...body, overflowOf: overflowOf?.id });
    if (invited > 0) toast.success(t('organise.overflow.done'), { duration: 5_000 });
    else toast.success(t('organise.create.done'));
    await navigate(paths.myGroups, { state: { createdId: insertedId } satisfies CreatedState });
  }

  return (
    <>
      {overflowOf && (
        <Alert severity={invited > 0 ? 'info' : 'warning'} role="status" sx={{ mb: 2 }}>
          {t('organise.overflow.invited', {
            count: invited,
            date: format.date(overflowOf.startsAt, overflowOf.timeZone),
          })}
        </Alert>
      )}
      <GroupForm
        original={original}
        mayRepeat={!overflowOf}
        submitLabel={t(invited > 0 ? 'organise.overflow.submit' : 'organise.create.submit')}
        onSubmit={create}
        onFailure={(error) => toastFailure(t('organise.create.failed'), error)}
      />
    </>
  );
}
