import LinearProgress from '@mui/material/LinearProgress';
import type { ReactNode } from 'react';
import { formatMoment } from '@domain/time/format-english';
import type { Group } from '@domain/groups/group';
import { Badge } from '@/components/badge';
import { HUES } from '@/theme/tokens';
import { manageWording } from '@/wording/manage';
import { Note, Section } from './section';

const wording = manageWording.minimum;

export function MinimumState({ group }: { group: Group }): ReactNode {
  const { minMembers, bookedCount, decideAt } = group;
  if (minMembers === 0) return null;
  const rule = wording.rule(minMembers, group.decideHoursBefore);

  if (!decideAt) {
    return (
      <Section title={wording.title} badge={<Badge hue={HUES.good}>{wording.confirmed}</Badge>}>
        <Note>
          {rule} {!group.confirmed && wording.skipped}
        </Note>
      </Section>
    );
  }

  const short = minMembers - bookedCount;
  const badge =
    short > 0 ? (
      <Badge hue={HUES.pending}>{wording.short(short)}</Badge>
    ) : (
      <Badge hue={HUES.good}>{wording.met}</Badge>
    );
  return (
    <Section title={wording.title} badge={badge}>
      <LinearProgress
        variant="determinate"
        value={Math.min(100, (bookedCount / minMembers) * 100)}
        aria-hidden
      />
      <Note>
        {rule} {wording.decided(formatMoment(decideAt, group.timeZone))}
      </Note>
    </Section>
  );
}
