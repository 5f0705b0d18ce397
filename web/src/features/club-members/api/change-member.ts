import { useQueryClient } from '@tanstack/react-query';
import toast from 'react-hot-toast';
import { deleteMembership } from '@/entities/club/api/delete-membership';
import { updateMembership } from '@/entities/club/api/update-membership';
import { ROLE_AFTER, type MemberChange, type Person } from '@/features/club-members/member-changes';
import { useAction, type ActionRunner } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { rosterKey } from './get-roster';

/** Makes a change to one person, says how it went, and brings the roster up to date. */
export function useMemberChange(
  clubId: string,
  { userId, userName }: Person,
  onDone?: () => void,
): ActionRunner<[MemberChange]> {
  const { t } = useLanguage();
  const queryClient = useQueryClient();
  return useAction(async (change: MemberChange) => {
    const role = ROLE_AFTER[change];
    await (role ? updateMembership(clubId, userId, { role }) : deleteMembership(clubId, userId));
    toast.success(t(`clubManage.done.${change}`, { name: userName }));
    onDone?.();
    // Whoever has stepped down may no longer read it.
    if (change !== 'stepDown') await queryClient.invalidateQueries({ queryKey: rosterKey(clubId) });
  }, t('clubManage.changeFailed'));
}
