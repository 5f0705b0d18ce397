import { useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import type { GroupDraft } from './group-draft';

/**
 * To call when an option that wants verified addresses is turned on or off. "Still coming?" reaches
 * only those, and a draw could be entered again and again with made-up ones.
 */
export function useVerifiedOnly(): (wanted: boolean) => void {
  const { getValues, setValue } = useFormContext<GroupDraft>();
  const brought = useRef(false);

  return (wanted) => {
    const { verifiedOnly, asksStillComing, admission } = getValues();
    const unneeded = brought.current && !asksStillComing && admission !== 'turns';
    if (wanted ? verifiedOnly : !unneeded) return;
    brought.current = wanted;
    setValue('verifiedOnly', wanted);
  };
}
