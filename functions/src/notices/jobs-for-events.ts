import type { GroupEvent } from '../domain/commands';
import { DOCUMENTS } from '../domain/documents';
import { meetingSchema } from '../domain/notice';
import type { NewJob } from '../jobs/job';

/** Keeps a job's document far below Firestore's megabyte. */
const MEMBERS_PER_JOB = 100;

/** With the revision in it, the same thing happening again is not mistaken for a repeat. */
function noticeId({ group, news, to }: GroupEvent): string {
  const version = news.kind === 'announcement' ? news.id : (to ?? group).revision;
  return `${news.kind}_${group.id}_${version}`;
}

function memberJobs(events: readonly GroupEvent[]): NewJob[] {
  const notices = events.flatMap((event) => {
    const { group, news, to } = event;
    if (!to) return [];
    const meeting = meetingSchema.parse(group);
    return { uid: to.userId, id: noticeId(event), meeting, news, bookingRevision: to.revision };
  });
  return notices.flatMap(({ id, uid }, index): NewJob[] => {
    if (index % MEMBERS_PER_JOB !== 0) return [];
    const some = notices.slice(index, index + MEMBERS_PER_JOB);
    return [{ id: `${id}_${uid}`, task: { kind: 'notify-members', notices: some } }];
  });
}

/** Events for different meetings come from one command to a series, and make one notice. */
function byCause(events: readonly GroupEvent[]): GroupEvent[][] {
  const severalGroups = new Set(events.map(({ group }) => group.id)).size > 1;
  return severalGroups ? [[...events]] : events.map((event) => [event]);
}

function groupJob(events: GroupEvent[], now: Date): NewJob[] {
  const [first] = events;
  const cleanUp = events
    .filter(({ news }) => news.kind === 'deleted')
    .map(({ group }) => DOCUMENTS.group(group.id))
    .flatMap((path) => [`${path}/bookings`, `${path}/announcements`]);
  const groups = events
    .filter(({ group }) => group.bookedCount + group.waitlistCount > 0)
    // Even of one called off: that news may not be out yet when its bookings go.
    .filter(({ group, news }) => news.kind !== 'deleted' || group.startsAt > now)
    .map(({ group, news }) => ({ meeting: meetingSchema.parse(group), news }));
  if (!first || groups.length + cleanUp.length === 0) return [];

  const id = noticeId(first);
  return [{ id, task: { kind: 'notify-groups', noticeId: id, groups, after: null, cleanUp } }];
}

/** The jobs that tell people of these events, and clear up after a deletion. */
export function jobsFor(events: readonly GroupEvent[], now: Date): NewJob[] {
  const toAll = byCause(events.filter(({ to }) => !to));
  return [...memberJobs(events), ...toAll.flatMap((some) => groupJob(some, now))];
}
