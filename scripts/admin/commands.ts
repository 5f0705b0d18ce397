import { fullText, storedMessageSchema } from '../../functions/src/features/contact/stored-message';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { isGroupId } from '../../functions/src/domain/groups/group';
import { uploadedId } from '../../functions/src/domain/pictures/picture-address';
import { QUERIES, type QueryShape } from '../../functions/src/domain/storage/queries';
import { jobSchema } from '../../functions/src/platform/jobs/job';
import { deleteClub } from '../../functions/src/features/clubs/delete-club';
import { deleteMessage } from '../../functions/src/features/conversation/stored-messages';
import { deletePicture } from '../../functions/src/features/pictures/stored-pictures';
import { deleteWhole } from '../../functions/src/features/series/delete-whole';
import type { Services } from '../../functions/src/platform/services';
import { buildQuery } from '../../functions/src/platform/firestore/build-query';
import { inTransaction } from '../../functions/src/platform/firestore/in-transaction';
import { readClub } from '../../functions/src/platform/firestore/read-clubs';
import { readGroup } from '../../functions/src/platform/firestore/read-documents';
import { Problem } from '../lib/problem';
import { audit, repair } from './audit';

const SHOWN = 50;

interface AdminCommand {
  /** The name of its one argument, if it takes one. */
  takes?: string;
  does: string;
  /** Resolves to the text to print. */
  run: (services: Services, argument: string) => Promise<string>;
}

async function messages({ db }: Services, shape: QueryShape): Promise<string> {
  const { docs } = await buildQuery(db, shape, {}).limit(SHOWN).get();
  const entries = docs.map((stored) => {
    const message = storedMessageSchema.parse(stored.data());
    const { createdAt, name, email, sentAt } = message;
    const heading = [createdAt.toISOString(), name, email, !sentAt && '(not sent on)'];
    return `${heading.filter(Boolean).join('  ')}\n${fullText(message).replace(/^/gm, '    ')}`;
  });
  return entries.join('\n\n') || 'None.';
}

async function setDisabled({ auth }: Services, who: string, disabled: boolean): Promise<string> {
  const {
    users: [user],
  } = await auth.getUsers([who.includes('@') ? { email: who } : { uid: who }]);
  if (!user) throw new Problem(`There is no user ${who}.`);
  await auth.updateUser(user.uid, { disabled });
  if (disabled) await auth.revokeRefreshTokens(user.uid);
  return `User ${user.uid} is ${disabled ? 'disabled' : 'enabled'}.`;
}

export const COMMANDS: Record<string, AdminCommand> = {
  reports: {
    does: `list the latest ${SHOWN} reports of groups and messages`,
    run: (services) => messages(services, QUERIES.latestReports),
  },
  messages: {
    does: `list the latest ${SHOWN} contact messages`,
    run: (services) => messages(services, QUERIES.latestMessages),
  },
  jobs: {
    does: 'list jobs that were set aside or are being retried',
    async run({ db }) {
      // Apart, so that old failures cannot crowd out new ones.
      const inState = (state: string) =>
        buildQuery(db, QUERIES.jobsInState, { state }).limit(SHOWN).get();
      const docs = (await Promise.all(['waiting', 'failed'].map(inState))).flatMap(
        ({ docs }) => docs,
      );
      const lines = docs.flatMap((stored) => {
        const { state, attempts, lastError } = jobSchema.parse(stored.data());
        return lastError ? `${stored.id}  ${state} after ${attempts} tries: ${lastError}` : [];
      });
      return lines.join('\n') || 'None.';
    },
  },
  retry: {
    takes: 'job id',
    does: 'let the next sweep try a job again',
    async run({ db, now }, id) {
      const job = /^[\w-]+$/.test(id) ? await db.doc(DOCUMENTS.job(id)).get() : null;
      if (!job?.exists) throw new Problem(`There is no job ${id}.`);
      await job.ref.update({ state: 'waiting', runAt: now(), attempts: 0 });
      return `The next sweep will run ${id}.`;
    },
  },
  'remove-group': {
    takes: 'group id',
    does: 'delete a group, or its whole series, telling its members',
    async run(services, id) {
      const group = await readGroup(services.db, id);
      const count = await deleteWhole(services, group);
      return `Deleted "${group.groupName}"${count > 1 ? `, ${count} meetings` : ''}.`;
    },
  },
  'remove-club': {
    takes: 'club id',
    does: 'delete a club with its groups, telling its members',
    run: (services, id) =>
      inTransaction(services.db, async (transaction) => {
        const club = await readClub(services.db, transaction, id);
        await deleteClub(services, transaction, club);
        return `Deleted "${club.name}". Its groups and members follow shortly.`;
      }),
  },
  'remove-message': {
    takes: 'group id/message id',
    does: 'delete a message from a conversation',
    async run({ db }, path) {
      const [groupId = '', id = ''] = path.split('/');
      if (isGroupId(groupId) && (await deleteMessage(db, groupId, id))) return 'Deleted it.';
      throw new Problem(`There is no message ${path}.`);
    },
  },
  'remove-picture': {
    takes: 'address',
    does: 'delete an uploaded picture, whatever uses it',
    async run({ db }, address) {
      const id = uploadedId(address);
      if (!id || !(await db.doc(DOCUMENTS.picture(id)).get()).exists) {
        throw new Problem(`No picture was uploaded as ${address}.`);
      }
      const writes = db.batch();
      deletePicture(db, writes, id);
      await writes.commit();
      return 'Deleted it. The CDN may keep its copy until Hosting is next deployed.';
    },
  },
  disable: {
    takes: 'uid or e-mail',
    does: 'stop a user from signing in and writing',
    run: (services, who) => setDisabled(services, who, true),
  },
  enable: {
    takes: 'uid or e-mail',
    does: 'undo that',
    run: (services, who) => setDisabled(services, who, false),
  },
  audit: {
    does: 'check the invariants of every group',
    async run(services) {
      const { groups, found } = await audit(services);
      if (found.length > 0) throw new Problem(`${found.join('\n')}\nRun repair on each.`);
      return `The invariants hold in all ${groups} groups.`;
    },
  },
  repair: {
    takes: 'group id',
    does: 'recount a group from its bookings',
    async run(services, id) {
      const left = isGroupId(id) ? await repair(services, id) : null;
      if (!left) throw new Problem(`There is no group ${id}.`);
      if (left.length === 0) return `Recounted ${id}.`;
      throw new Problem(`Recounted, but ${id} still ${left.join(' and ')}. Ask its organiser.`);
    },
  },
};
