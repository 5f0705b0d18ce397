import type { ReactNode } from 'react';
import { formatMoment } from '@domain/format-time';
import type { Group } from '@domain/group';
import { Badge } from '@/components/badge';
import { useMailEnabled } from '@/lib/api/use-mail-enabled';
import { HUES } from '@/theme/tokens';
import { manageWording } from '@/wording/manage';
import { Note, Section } from './section';

const wording = manageWording.stillComing;

function stateOf({
  question,
  askAt,
  timeZone,
}: Group): { label: string; text: string; hue?: number } | null {
  if (question?.open) {
    const text = wording.answerBy(formatMoment(question.answerBy, timeZone));
    return { label: wording.open, text, hue: HUES.pending };
  }
  if (question) return { label: wording.closed, text: wording.passedOn };
  return askAt && { label: wording.planned, text: wording.willAsk(formatMoment(askAt, timeZone)) };
}

export function StillComingState({ group }: { group: Group }): ReactNode {
  const state = stateOf(group);
  if (!useMailEnabled() || !state) return null;
  return (
    <Section title={wording.title} badge={<Badge hue={state.hue}>{state.label}</Badge>}>
      <Note>{state.text}</Note>
    </Section>
  );
}
