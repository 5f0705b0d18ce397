import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { ORGANISER_ROLES } from '../../domain/clubs/membership';
import type { Group } from '../../domain/groups/group';
import { clubContentSchema, type ClubContent } from '../../domain/notices/club-notice';
import { generalContentSchema, type GeneralContent } from '../../domain/notices/general-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES, type QueryShape } from '../../domain/storage/queries';
import { instant } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import { giveNotices, notYetGiven } from './give-notices';

const PAGE = 100;

/** The declared queries whose documents are named by uid, and can be paged by it. */
const AUDIENCES = [
  'bookingsInStatus',
  'membersInRole',
  'newsReaders',
  'operators',
] as const satisfies (keyof typeof QUERIES)[];

const audienceSchema = z.union([
  z.object({ uids: z.array(z.string()) }),
  z.object({
    query: z.enum(AUDIENCES),
    /** The document that it runs within, and a value for each of its filters. */
    parent: z.string(),
    values: z.record(z.string(), z.unknown()),
    /** The last uid done. */
    after: z.optional(z.string()),
    /** Whoever caused it, and need not hear. */
    except: z.optional(z.string()),
  }),
]);

/** Who is to be told: people by uid, or all whom a query finds, however many. */
export type Audience = z.infer<typeof audienceSchema>;

/** Those who organise a group or a series: its club's organisers, if it has a club. */
export function organisersOf({
  clubId,
  organiserIds,
}: Pick<Group, 'clubId' | 'organiserIds'>): Audience {
  return clubId ? clubOrganisers(clubId) : { uids: organiserIds };
}

export function clubOrganisers(clubId: string): Audience {
  const parent = DOCUMENTS.club(clubId);
  return { query: 'membersInRole', parent, values: { role: ORGANISER_ROLES } };
}

export const notifyTask = z.object({
  kind: z.literal('notify'),
  noticeId: z.string(),
  content: z.union([clubContentSchema, generalContentSchema]),
  audience: audienceSchema,
  happenedAt: instant,
});

type NotifyTask = z.infer<typeof notifyTask>;

/** The job that tells an audience, by bell and mail. Nobody gets one `id` twice. */
export function notifyJob(
  id: string,
  content: GeneralContent | ClubContent,
  audience: Audience,
  now: Date,
): NewJob<NotifyTask> {
  return { id, task: { kind: 'notify', noticeId: id, content, audience, happenedAt: now } };
}

async function nextReaders(
  db: Firestore,
  audience: Audience,
): Promise<[string[], Audience | null]> {
  if ('uids' in audience) {
    const { uids } = audience;
    return [uids.slice(0, PAGE), uids.length > PAGE ? { uids: uids.slice(PAGE) } : null];
  }
  const { query, values, parent, after, except } = audience;
  const all = buildQuery<QueryShape>(db, QUERIES[query], values, parent).select();
  const { docs } = await (after ? all.startAfter(after) : all).limit(PAGE).get();
  const last = docs[PAGE - 1];
  const uids = docs.map(({ id }) => id).filter((uid) => uid !== except);
  return [uids, last ? { ...audience, after: last.id } : null];
}

export const notify: JobStep<NotifyTask> = async (task, writes, services) => {
  const [uids, rest] = await nextReaders(services.db, task.audience);
  // A held place or a deleted account has no bell, and nothing may be stored for it.
  const { users } = await services.auth.getUsers(uids.map((uid) => ({ uid })));
  const notices = users.map(({ uid }) => ({ ...task.content, uid, id: task.noticeId }));
  giveNotices(await notYetGiven(services.db, notices), task.happenedAt, writes, services);
  return rest && { ...task, audience: rest };
};
