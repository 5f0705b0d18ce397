import type { Club } from '../clubs/club';
import { plainDescription } from '../descriptions/description';
import type { Group } from '../groups/group';

/** What a report keeps of a group or a club, which its organiser may change before it is read. */
export function evidenceOf(thing: Group | Club): string {
  const heading = 'groupName' in thing ? [thing.groupName, thing.location] : [thing.name];
  return [...heading, plainDescription(thing)].filter(Boolean).join('\n');
}
