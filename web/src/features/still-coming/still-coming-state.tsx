import type { ReactNode } from 'react';
import { canStillAsk } from '@domain/decide/still-coming';
import type { Group } from '@domain/groups/group';
import { formatMoment } from '@domain/time/format-english';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useNow } from '@/lib/use-now';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note, Section } from '@/ui/section';
import { manageWording } from '@/wording/manage';

const wording = manageWording.stillComing;

function stateOf(group: Group, now: Date): { label: string; text: string; hue?: number } {
  const { question, askAt, timeZone } = group;
  if (question?.open) {
    const text = wording.answerBy(formatMoment(question.answerBy, timeZone));
    return { label: wording.open, text, hue: HUES.pending };
  }
  if (question) return { label: wording.closed, text: wording.over };
  if (!askAt || !canStillAsk(group, now)) return { label: wording.skipped, text: wording.tooLate };
  const text = askAt > now ? wording.willAsk(formatMoment(askAt, timeZone)) : wording.askingNow;
  return { label: wording.planned, text };
}

export function StillComingState({ group }: { group: Group }): ReactNode {
  const state = stateOf(group, useNow());
  if (!useMailEnabled() || group.reconfirmHoursBefore === 0) return null;
  return (
    <Section title={wording.title} badge={<Badge hue={state.hue}>{state.label}</Badge>}>
      <Note>{state.text}</Note>
    </Section>
  );
}
