import type { GroupEvent } from '../../domain/decide/commands';
import { hasEnded, hasPeople } from '../../domain/groups/group';
import { noticeGroupSchema } from '../../domain/notices/group-notice';
import { itemFor, itemWithoutBooking } from '../../domain/notices/recipients';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { NewJob } from '../../platform/jobs/job';
import type { CleanUpTask } from '../clean-up/clean-up';
import type { GroupNews, NotifyGroupsTask, NotifyMembersTask } from './notify-about-groups';
import type { NotifyOrganisersTask } from './notify-organisers';

/** Keeps a job's document far below Firestore's megabyte. */
const ITEMS_PER_JOB = 100;

const UNDER_A_GROUP = [
  'going',
  'messages',
  'hiddenMessages',
  'bookings',
  'answers',
  'announcements',
];

/** With the revision in it, the same thing happening again is not mistaken for a repeat. */
function noticeId({ meeting, news }: GroupNews, revision = meeting.revision): string {
  if (news.kind === 'requests') return `requests_${meeting.id}_${news.at.getTime()}`;
  return `${news.kind}_${meeting.id}_${news.kind === 'announcement' ? news.id : revision}`;
}

/** Like news of different meetings comes from one command to a series, and makes one notice. */
function together<Item extends GroupNews>(items: readonly Item[], reader: (item: Item) => string) {
  const several = new Set(items.map(({ meeting }) => meeting.id)).size > 1;
  const sets = new Map<string, [Item, ...Item[]]>();
  const soonestFirst = items.toSorted(
    (one, other) => +one.meeting.startsAt - +other.meeting.startsAt,
  );
  (several ? soonestFirst : items).forEach((item, index) => {
    const key = several ? `${item.news.kind} ${reader(item)}` : String(index);
    const set = sets.get(key);
    if (set) set.push(item);
    else sets.set(key, [item]);
  });
  return [...sets.values()];
}

function memberJobs(events: readonly GroupEvent[], now: Date): NewJob[] {
  const items = events.flatMap(({ group, news, to }) => {
    if (!to) return [];
    const about = { meeting: noticeGroupSchema.parse(group), news };
    if (to !== 'organisers') return { uid: to.userId, ...itemFor(to, about, now) };
    return group.organiserIds.map((uid) => ({ uid, ...itemWithoutBooking(about) }));
  });

  const jobs: NewJob<NotifyMembersTask>[] = [];
  let room = 0;
  for (const [first, ...rest] of together(items, ({ uid }) => uid)) {
    const id = noticeId(first, first.bookingRevision);
    if (room <= 0) {
      jobs.push({
        id: `${id}_${first.uid}`,
        task: { kind: 'notify-members', notices: [], happenedAt: now },
      });
      room = ITEMS_PER_JOB;
    }
    const others = rest.map(({ uid, ...item }) => item);
    jobs.at(-1)?.task.notices.push({ ...first, id, others });
    room -= 1 + others.length;
  }
  return jobs;
}

/** Who organises a club's group is looked up when the job runs. */
function clubOrganiserJobs(
  events: readonly GroupEvent[],
  now: Date,
): NewJob<NotifyOrganisersTask>[] {
  return events.flatMap(({ group, news, to }) => {
    const { clubId } = group;
    if (to !== 'organisers' || clubId === null) return [];
    const about = { meeting: noticeGroupSchema.parse(group), news };
    const id = noticeId(about);
    return {
      id: `${id}_organisers`,
      task: { kind: 'notify-organisers', clubId, noticeId: id, about, happenedAt: now },
    };
  });
}

/** What is to be told to whole groups, and the groups to clear up after. */
export interface ForGroups {
  groups: GroupNews[];
  deletedIds: string[];
}

export function forGroups(events: readonly GroupEvent[], now: Date): ForGroups {
  const toAll = events.filter(({ to }) => !to);
  const groups = toAll
    .filter(({ group }) => hasPeople(group))
    // Even of one called off: that news may not be out yet when its bookings go.
    .filter(({ group, news }) => news.kind !== 'deleted' || !hasEnded(group, now))
    .map(({ group, news }) => ({ meeting: noticeGroupSchema.parse(group), news }));
  const deleted = toAll.filter(({ news }) => news.kind === 'deleted');
  return { groups, deletedIds: deleted.map(({ group }) => group.id) };
}

export function groupJobs(
  { groups: all, deletedIds }: ForGroups,
  now: Date,
): NewJob<NotifyGroupsTask | CleanUpTask>[] {
  const collections = deletedIds
    .map(DOCUMENTS.group)
    .flatMap((path) => UNDER_A_GROUP.map((name) => `${path}/${name}`));
  const jobs = together(all, () => 'all').map((groups): NewJob<NotifyGroupsTask> => {
    const id = noticeId(groups[0]);
    // The bookings say whom to tell, so they go only afterwards.
    const cleanUp = groups[0].news.kind === 'deleted' ? collections : [];
    return {
      id,
      task: { kind: 'notify-groups', noticeId: id, groups, happenedAt: now, after: null, cleanUp },
    };
  });
  const [first] = deletedIds;
  if (first === undefined || all.some(({ news }) => news.kind === 'deleted')) return jobs;
  return [...jobs, { id: `clean-up_${first}`, task: { kind: 'clean-up', collections } }];
}

/** The jobs that tell people of these events, and clear up after a deletion. */
export function jobsFor(events: readonly GroupEvent[], now: Date): NewJob[] {
  return [
    ...memberJobs(events, now),
    ...clubOrganiserJobs(events, now),
    ...groupJobs(forGroups(events, now), now),
  ];
}
