import type { GroupEvent } from '../domain/commands';
import type { NewJob } from '../jobs/job';

export function jobsFor(events: readonly GroupEvent[], now: Date): NewJob[] {
  return events
    .filter((event) => event.type === 'deleted' && now)
    .map(({ group }) => ({
      id: `clean-up_${group.id}`,
      task: { kind: 'clean-up', groupId: group.id },
    }));
}
