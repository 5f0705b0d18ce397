import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Command, GroupEvent } from '../../domain/decide/commands';
import { VISIBILITIES } from '../../domain/groups/group';
import { storedPatch } from '../../domain/groups/group-input';
import { HIDING_CAUSES } from '../../domain/moderation/hiding';
import { noticeGroupSchema } from '../../domain/notices/group-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { decideStored, type Decided } from '../group-writer/decide-stored';
import { writeChanges, type SeriesUpdate } from '../group-writer/write-changes';
import { forGroups, groupJobs } from '../notices/jobs-for-events';
import { groupNewsSchema } from '../notices/notify-about-groups';
import { dateEntryBytes } from '../search/discover-entries';

/** Production refuses a transaction over 10 MiB, and one meeting alone can come to 3. */
const STEP_BYTES = 3 * 1024 * 1024;
/** The index entries of a document count toward that too. */
const INDEX_BYTES = 4 * 1024;

const by = z.object({ uid: z.string() });

const home = z.object({
  club: z.object({ id: z.string(), name: z.string(), imageUrl: z.string() }).nullable(),
  visibility: z.enum(VISIBILITIES),
  awaitsApproval: z.boolean().default(false),
});

/** `series/{id}/private/change`, under `change`: a command that is part-way through the meetings. */
export const changeSchema = z.object({
  command: z.discriminatedUnion('type', [
    z.object({ type: z.literal('edit'), by, patch: storedPatch }),
    z.object({ type: z.literal('call-off'), by, reason: z.string() }),
    z.object({ type: z.literal('delete'), by }),
    z.object({ type: z.literal('remove'), by, userId: z.string() }),
    z.object({ type: z.literal('set-home'), by, home }),
    z.object({
      type: z.literal('set-hiding'),
      by,
      cause: z.enum(HIDING_CAUSES),
      hide: z.boolean(),
    }),
    z.object({ type: z.literal('publish'), by }),
  ]),
  /** Latest first, so that the meeting which was named is there until the rest are done. */
  left: z.array(z.object({ id: z.string(), patch: storedPatch.optional() })),
  changed: z.number(),
  /** Kept until the end, so that each member gets one notice. */
  groups: z.array(groupNewsSchema),
  deletedIds: z.array(z.string()),
});

export type SeriesChange = z.output<typeof changeSchema>;

export function commandFor(
  { command }: SeriesChange,
  { patch }: SeriesChange['left'][number],
): Command {
  return command.type === 'edit' ? { ...command, patch: { ...command.patch, ...patch } } : command;
}

/** At least what writing this adds to a transaction, which counts a document before and after. */
function bytesOf({ before, after, events }: Decided): number {
  if (!before || before === after) return 0;
  const bookings = [...(after?.bookings.values() ?? [])].filter(
    (one) => one !== before.bookings.get(one.userId),
  );
  const notices = events.map(({ group }) => noticeGroupSchema.parse(group));
  const { group, access, line } = before;
  const documents = [group, access, line, after?.group, ...bookings, ...bookings, ...notices];
  const stored = Buffer.byteLength(JSON.stringify(documents)) + documents.length * INDEX_BYTES;
  return stored + dateEntryBytes(group, after?.group);
}

/** Decides as many of the meetings that are left as fit one commit. */
export async function decideSome(
  { db, now }: Services,
  transaction: Transaction,
  change: SeriesChange,
): Promise<Decided[]> {
  const taken: Decided[] = [];
  let bytes = 0;
  while (taken.length < change.left.length) {
    // Twice as many each time, so that light meetings go quickly and few heavy ones are read in vain.
    const some = change.left.slice(taken.length, 2 * taken.length + 1);
    const reading = some.map((one) =>
      decideStored(db, transaction, one.id, [commandFor(change, one)], now),
    );
    for (const decided of await Promise.all(reading)) {
      bytes += bytesOf(decided);
      if (bytes > STEP_BYTES && taken.length > 0) return taken;
      taken.push(decided);
    }
  }
  return taken;
}

const withLater = (event: GroupEvent): GroupEvent =>
  'andLater' in event.news ? { ...event, news: { ...event.news, andLater: true } } : event;

/** Writes these meetings, and with them either what is left to do or the notices. */
export async function writeStep(
  { db, now }: Services,
  transaction: Transaction,
  series: SeriesUpdate,
  start: SeriesChange,
  taken: Decided[],
): Promise<SeriesChange> {
  const changed = taken.filter(({ before, after }) => before !== after);
  const events = changed.flatMap((one, index) =>
    start.changed + index === 0 ? one.events : one.events.map(withLater),
  );
  const { groups, deletedIds } = forGroups(events, now());
  const change = {
    command: start.command,
    left: start.left.slice(taken.length),
    changed: start.changed + changed.length,
    groups: [...start.groups, ...groups],
    deletedIds: [...start.deletedIds, ...deletedIds],
  };
  await writeChanges(
    db,
    transaction,
    changed,
    events.filter(({ to }) => to),
    series,
    now(),
  );

  const stored = db.doc(DOCUMENTS.seriesChange(series.planned.id));
  if (change.left.length > 0) transaction.set(stored, { change }, { merge: true });
  else {
    transaction.delete(stored);
    for (const job of groupJobs(change, now())) enqueue(db, transaction, job, now());
  }
  return change;
}
