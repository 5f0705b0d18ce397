import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { useCreateGroup } from './api/create-group';
import { blankDraft, type GroupDraft, type GroupRequest } from './group-draft';
import { GroupForm } from './group-form';

interface Props {
  prefilled?: GroupDraft;
  /** The club that a blank form starts with. */
  clubId?: string;
}

export function CreateGroup({ prefilled, clubId = '' }: Props): ReactNode {
  const { t } = useLanguage();
  const post = useCreateGroup();
  const navigate = useNavigate();
  const [original] = useState(() => prefilled ?? { ...blankDraft(browserTimeZone()), clubId });

  async function create(body: GroupRequest): Promise<void> {
    await post(body);
    toast.success(t('organise.create.done'));
    await navigate(paths.myGroups);
  }

  return (
    <GroupForm
      original={original}
      submitLabel={t('organise.create.submit')}
      onSubmit={create}
      onFailure={(error) => toastFailure(t('organise.create.failed'), error)}
    />
  );
}
