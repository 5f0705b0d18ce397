import type { UserRecord } from 'firebase-admin/auth';
import { isGroupId } from '../../functions/src/domain/groups/group';
import { ENGLISH } from '../../functions/src/domain/language/choose-language';
import { caseIdOf, type CaseKind } from '../../functions/src/domain/moderation/case';
import { uploadedId } from '../../functions/src/domain/pictures/picture-address';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { QUERIES } from '../../functions/src/domain/storage/queries';
import { deleteClub } from '../../functions/src/features/clubs/delete-club';
import { listMessages } from '../../functions/src/features/contact/list-messages';
import { fullText } from '../../functions/src/features/contact/stored-message';
import { deleteMessage } from '../../functions/src/features/conversation/stored-messages';
import { listFailingJobs, retryJob } from '../../functions/src/features/health/failing-jobs';
import { setDisabled, setOperator } from '../../functions/src/features/moderation/accounts';
import { findThing, type Thing } from '../../functions/src/features/moderation/find-thing';
import { aboutThing, addToLog } from '../../functions/src/features/moderation/log';
import { deletePicture } from '../../functions/src/features/pictures/stored-pictures';
import { deleteWhole } from '../../functions/src/features/series/delete-whole';
import { buildQuery } from '../../functions/src/platform/firestore/build-query';
import { inTransaction } from '../../functions/src/platform/firestore/in-transaction';
import { findCase } from '../../functions/src/platform/firestore/read-case';
import type { Services } from '../../functions/src/platform/services';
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

async function messages({ db }: Services, list: 'latestMessages' | 'latestReports') {
  const { items } = await listMessages(db, list, { limit: SHOWN });
  const entries = items.map((message) => {
    const { createdAt, name, email, sentAt } = message;
    const heading = [createdAt.toISOString(), name, email, !sentAt && '(not sent on)'];
    return `${heading.filter(Boolean).join('  ')}\n${fullText(message).replace(/^/gm, '    ')}`;
  });
  return entries.join('\n\n') || 'None.';
}

async function findUser({ auth }: Services, who: string): Promise<UserRecord> {
  const {
    users: [user],
  } = await auth.getUsers([who.includes('@') ? { email: who } : { uid: who }]);
  if (!user) throw new Problem(`There is no user ${who}.`);
  return user;
}

async function disable(services: Services, who: string, action: 'disable' | 'enable') {
  const { uid } = await findUser(services, who);
  const { db } = services;
  const held = await findCase(db, db, caseIdOf({ kind: 'account', id: uid }));
  // Deleting the account would leave nothing by which to restore a club that it owns.
  if (action === 'enable' && held?.state === 'hidden')
    throw new Problem(`User ${uid} is hidden with all that they made. Restore them at /admin.`);
  await setDisabled(services, uid, action === 'disable');
  await addToLog(services, { action, operatorId: null, kind: 'account', personId: uid });
  return `User ${uid} is ${action}d.`;
}

/** Deletes something for good, hidden or not, and logs that. `work` resolves to the text to print. */
async function remove<Kind extends CaseKind>(
  services: Services,
  subject: { kind: Kind; id: string },
  missing: string,
  work: (thing: Extract<Thing, { kind: Kind }>) => Promise<string>,
): Promise<string> {
  const thing = await findThing(services, subject);
  if (!thing) throw new Problem(missing);
  const said = await work(thing as Extract<Thing, { kind: Kind }>);
  await addToLog(services, { action: 'remove', operatorId: null, ...aboutThing(thing) });
  return said;
}

export const COMMANDS: Record<string, AdminCommand> = {
  'add-operator': {
    takes: 'uid or e-mail',
    does: 'let a user open /admin',
    async run(services, who) {
      const { uid, emailVerified } = await findUser(services, who);
      if (who !== uid && !emailVerified) {
        throw new Problem(
          `${who} is not verified, so anyone could have signed up with it. Have its owner verify it, or give the uid ${uid}.`,
        );
      }
      await setOperator(services, uid, true);
      return `User ${uid} is an operator, and can open /admin.`;
    },
  },
  'remove-operator': {
    takes: 'uid or e-mail',
    does: 'undo that, at once',
    async run(services, who) {
      const { uid } = await findUser(services, who);
      await setOperator(services, uid, false);
      return `User ${uid} is not an operator.`;
    },
  },
  operators: {
    does: 'list the operators',
    async run({ db, auth }) {
      const { docs } = await buildQuery(db, QUERIES.operators, { operator: true })
        .limit(SHOWN)
        .get();
      const { users } = await auth.getUsers(docs.map(({ id }) => ({ uid: id })));
      return users.map(({ uid, email = '' }) => `${uid}  ${email}`).join('\n') || 'None.';
    },
  },
  reports: {
    does: `list the latest ${SHOWN} reports`,
    run: (services) => messages(services, 'latestReports'),
  },
  messages: {
    does: `list the latest ${SHOWN} contact messages`,
    run: (services) => messages(services, 'latestMessages'),
  },
  jobs: {
    does: 'list jobs that were set aside or are being retried',
    async run({ db }) {
      const lines = (await listFailingJobs(db)).map(
        ({ id, state, attempts, lastError }) =>
          `${id}  ${state} after ${attempts} tries: ${lastError}`,
      );
      return lines.join('\n') || 'None.';
    },
  },
  retry: {
    takes: 'job id',
    does: 'let the next sweep try a job again',
    run: async (services, id) =>
      (await retryJob(services, null, id))
        ? `The next sweep will run ${id}.`
        : `${id} is running or due already.`,
  },
  'remove-group': {
    takes: 'group id',
    does: 'delete a group, or its whole series, telling its members',
    run: (services, id) =>
      remove(services, { kind: 'group', id }, ENGLISH.t('refusals.noGroup'), async ({ group }) => {
        const count = await deleteWhole(services, group);
        return `Deleted "${group.groupName}"${count > 1 ? `, ${count} meetings` : ''}.`;
      }),
  },
  'remove-club': {
    takes: 'club id',
    does: 'delete a club with its groups, telling its members',
    run: (services, id) =>
      remove(
        services,
        { kind: 'club', id },
        ENGLISH.t('refusals.club.notFound'),
        async ({ club }) => {
          await inTransaction(services.db, (transaction) =>
            deleteClub(services, transaction, club),
          );
          return `Deleted "${club.name}". Its groups and members follow shortly.`;
        },
      ),
  },
  'remove-message': {
    takes: 'group id/message id',
    does: 'delete a message from a conversation',
    run(services, path) {
      const { db } = services;
      const subject = { kind: 'message', id: path.replace('/', '_') } as const;
      return remove(
        services,
        subject,
        `There is no message ${path}.`,
        async ({ group, message }) => {
          await deleteMessage(db, group.id, message.id);
          await db.doc(DOCUMENTS.hiddenMessage(group.id, message.id)).delete();
          return 'Deleted it.';
        },
      );
    },
  },
  'remove-picture': {
    takes: 'address',
    does: 'delete an uploaded picture, whatever uses it',
    run(services, address) {
      const subject = { kind: 'picture', id: uploadedId(address) ?? '' } as const;
      return remove(services, subject, `No picture was uploaded as ${address}.`, async () => {
        const writes = services.db.batch();
        deletePicture(services.db, writes, subject.id);
        await writes.commit();
        return 'Deleted it. Caches may keep their copy for an hour.';
      });
    },
  },
  disable: {
    takes: 'uid or e-mail',
    does: 'stop a user from signing in and writing',
    run: (services, who) => disable(services, who, 'disable'),
  },
  enable: {
    takes: 'uid or e-mail',
    does: 'undo that',
    run: (services, who) => disable(services, who, 'enable'),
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
