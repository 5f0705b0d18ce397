import { useEffect, useEffectEvent, useState } from 'react';
import { useForm, type Resolver, type UseFormReturn } from 'react-hook-form';
import { createPath, useLocation } from 'react-router';
import { useAuth } from 'reactfire';
import { useSignedInMember } from '@/lib/member';
import { dropDraft, keepDraft, keptDraft, wasForcedOut } from '@/lib/session';
import type { GroupDraft, GroupRequest } from './group-draft';

interface DraftForm {
  form: UseFormReturn<GroupDraft, unknown, GroupRequest>;
  /** What the fields held when the form opened. */
  initial: GroupDraft;
}

/** Only the edits, so that bringing them back cannot undo a change made meanwhile. */
function editsTo(original: GroupDraft, typed: GroupDraft): object {
  const edited = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(original[field as keyof GroupDraft]);
  return Object.fromEntries(Object.entries(typed).filter(edited));
}

/** A form that outlasts a forced sign-out: the same member finds it as they left it, once. */
export function useDraftForm(
  original: GroupDraft,
  resolver: Resolver<GroupDraft, unknown, GroupRequest>,
): DraftForm {
  const auth = useAuth();
  const key = `${useSignedInMember().uid} ${createPath(useLocation())}`;
  const [initial] = useState(() => ({ ...original, ...keptDraft(key) }));
  const form = useForm({ resolver, defaultValues: initial });

  const onClose = useEffectEvent(() => {
    if (!auth.currentUser && wasForcedOut()) keepDraft(key, editsTo(original, form.getValues()));
  });
  useEffect(() => {
    dropDraft();
    return () => onClose();
  }, []);

  return { form, initial };
}
