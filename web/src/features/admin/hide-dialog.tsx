import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { hideInput } from '@domain/moderation/operator-input';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { hideCase } from './api/hide-case';
import { useRefresh } from './api/use-refresh';
import type { ShownKind } from './content-card';

export interface HideTarget {
  caseId: string;
  kind: ShownKind;
  name: string;
}

const READERS_OF_REASON = {
  group: 'organisers',
  series: 'organisers',
  club: 'organisers',
  message: 'author',
  picture: 'author',
  account: 'account',
} as const;

interface Props {
  target: HideTarget;
  onClose: () => void;
}

export function HideDialog({ target: { caseId, kind, name }, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const refresh = useRefresh();
  const form = useForm({ resolver: zodResolver(hideInput), defaultValues: { note: '' } });
  const isAccount = kind === 'account';

  async function hide(body: { note: string }): Promise<void> {
    await hideCase(caseId, body);
    await refresh();
    toast.success(t(isAccount ? 'admin.hide.accountDone' : 'admin.hide.done'));
  }

  return (
    <FormDialog
      title={isAccount ? t('admin.hide.title.account', { name }) : t(`admin.hide.title.${kind}`)}
      text={`${t(`admin.hide.text.${kind}`)} ${t('admin.hide.undo')}`}
      submitLabel={t(isAccount ? 'admin.hide.submitAccount' : 'admin.hide.action')}
      destructive
      form={form}
      onSubmit={hide}
      onClose={onClose}
    >
      <TextInput
        name="note"
        label={t('admin.hide.reason')}
        hint={t(`admin.hide.reasonHint.${READERS_OF_REASON[kind]}`)}
        autoComplete="off"
        optional
      />
    </FormDialog>
  );
}
