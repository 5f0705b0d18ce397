import LinearProgress from '@mui/material/LinearProgress';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { formatMoment } from '@domain/time/format-english';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note, Section } from '@/ui/section';
import { manageWording } from '@/wording/manage';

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
