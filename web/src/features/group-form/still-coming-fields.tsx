import { useRef, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { canStillAsk } from '@domain/decide/still-coming';
import type { Group } from '@domain/groups/group';
import { formatMoment } from '@domain/time/format-english';
import { sameMoment } from '@domain/time/instant';
import { useNow } from '@/lib/use-now';
import { SwitchInput } from '@/ui/form/switch-input';
import { organiseWording } from '@/wording/organise';
import type { GroupDraft } from './group-draft';
import { RuleSentence } from './rule-sentence';
import { useDeadline, type Deadline } from './use-deadline';

const wording = organiseWording.stillComing;

function noteOn(asking: Deadline | null, group: Group | undefined, now: Date): string {
  if (!asking) return wording.rule;
  const { startsAt, hours } = asking;
  if (group?.question && sameMoment(group.startsAt, startsAt)) {
    return wording.askedAlready(formatMoment(group.question.askedAt, group.timeZone));
  }
  if (!canStillAsk({ startsAt, reconfirmHoursBefore: hours }, now)) return wording.tooLate;
  return `${asking.past ? wording.askedAtOnce : wording.asked(asking.text)} ${wording.rule}`;
}

export function StillComingFields({ group }: { group: Group | undefined }): ReactNode {
  const { getValues, setValue } = useFormContext<GroupDraft>();
  const note = noteOn(useDeadline('reconfirmHoursBefore'), group, useNow());
  const broughtVerifiedOnly = useRef(false);

  // The question reaches only verified addresses, so others would keep their places unasked.
  function followWithVerifiedOnly(asks: boolean): void {
    const follows = asks ? !getValues('verifiedOnly') : broughtVerifiedOnly.current;
    broughtVerifiedOnly.current = asks && follows;
    if (follows) setValue('verifiedOnly', asks);
  }

  return (
    <SwitchInput
      name="asksStillComing"
      label={wording.label}
      hint={wording.hint}
      onSwitch={followWithVerifiedOnly}
    >
      <RuleSentence
        words={wording.sentence}
        blanks={[{ name: 'reconfirmHoursBefore', label: wording.hours }]}
        note={note}
      />
    </SwitchInput>
  );
}
