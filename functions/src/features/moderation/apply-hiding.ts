import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { clubUrl, ownerOf } from '../../domain/clubs/club';
import { CONVERSATION_ANCHOR } from '../../domain/conversation/message';
import { THE_SITE } from '../../domain/decide/commands';
import type { Group } from '../../domain/groups/group';
import { groupUrl } from '../../domain/groups/group-urls';
import {
  causesAfter,
  changesHiding,
  isHidden,
  type Hideable,
  type Hiding,
} from '../../domain/moderation/hiding';
import { DOCUMENTS } from '../../domain/storage/documents';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { findClubEvenHidden } from '../../platform/firestore/read-clubs';
import { withoutId } from '../../platform/firestore/write-changed';
import { enqueue } from '../../platform/jobs/enqueue';
import type { Services } from '../../platform/services';
import { writeClub } from '../clubs/write-club';
import { putBack, takeOut } from '../conversation/stored-messages';
import { clubOrganisers, organisersOf } from '../notices/notify';
import { findPicture } from '../pictures/stored-pictures';
import { changeWhole } from '../series/change-whole';
import { findMessageEvenHidden } from './find-thing';
import { tellAuthor } from './tell-author';

/**
 * Says whether a cause holds now. It is asked in the transaction that acts on the answer, so hiding
 * and restoring can overlap or repeat, and the last decision stands.
 */
export type ReadHiding = (transaction: Transaction) => Promise<Hiding & { note: string }>;

/**
 * `turns` if that hides it or shows it again, which it does not while another cause holds. It is
 * `news` for its author then, and also when it is hidden for itself, with a reason of its own.
 */
function withHiding<Some extends Hideable>(before: Some, hiding: Hiding) {
  const after = { ...before, hiddenWith: causesAfter(before, hiding) };
  const turns = isHidden(after) !== isHidden(before);
  const singledOut = hiding.hide && hiding.cause === 'itself' && changesHiding(before, hiding);
  return { after, turns, news: turns || singledOut };
}

/** Whether the news is of a whole club or account, so that each group's would only be noise. */
async function goesWithMore(db: Firestore, group: Group, { cause }: Hiding): Promise<boolean> {
  if (cause !== 'account') return cause === 'club';
  const club = group.clubId === null ? null : await findClubEvenHidden(db, db, group.clubId);
  return !club || ownerOf(club) === group.ownerId;
}

/** With its whole series. */
export async function applyToGroup(
  services: Services,
  group: Group,
  readHiding: ReadHiding,
): Promise<void> {
  await changeWhole(services, group, async (current, transaction) => {
    const { note, ...hiding } = await readHiding(transaction);
    const { after, news } = withHiding(current, hiding);
    const tells = news && !(await goesWithMore(services.db, group, hiding));
    const path = group.seriesId ? `/series/${group.seriesId}` : groupUrl('', group.id);
    const turn = { kind: 'group', name: group.groupName, path, note, ...hiding } as const;
    return {
      command: { type: 'set-hiding', by: THE_SITE, ...hiding },
      fields: { hiddenWith: after.hiddenWith },
      alsoWrite() {
        if (tells) tellAuthor(services, transaction, organisersOf(current), turn);
      },
    };
  });
}

/** A job takes its groups along. */
export function applyToClub(services: Services, id: string, readHiding: ReadHiding): Promise<void> {
  const { db, now } = services;
  return inTransaction(db, async (transaction) => {
    const hiding = await readHiding(transaction);
    const club = await findClubEvenHidden(db, transaction, id);
    if (!club) return;
    const { after, turns, news } = withHiding(club, hiding);
    writeClub(services, transaction, club, after);
    const turn = { kind: 'club', name: club.name, path: clubUrl('', id), ...hiding } as const;
    if (news) tellAuthor(services, transaction, clubOrganisers(id), turn);
    if (!turns) return;
    const task = { kind: 'follow-club', clubId: id, after: null };
    enqueue(db, transaction, { id: `follow-club_${newId(db)}`, task }, now());
  });
}

/** It is moved out of the conversation, where no rule lets it be read. `name` is its group's. */
export function applyToMessage(
  services: Services,
  { groupId, id, name }: { groupId: string; id: string; name: string },
  readHiding: ReadHiding,
): Promise<void> {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    const hiding = await readHiding(transaction);
    const found = await findMessageEvenHidden(db, transaction, groupId, id);
    if (!found || !changesHiding(found, hiding)) return;
    const { after, turns, news } = withHiding(found, hiding);
    const { hiddenWith, ...message } = after;
    if (turns) await (hiding.hide ? takeOut : putBack)(db, transaction, groupId, message);
    const kept = db.doc(DOCUMENTS.hiddenMessage(groupId, id));
    if (isHidden(after)) transaction.set(kept, withoutId(after));
    else transaction.delete(kept);

    if (!news || hiding.cause !== 'itself') return;
    const path = `${groupUrl('', groupId)}#${CONVERSATION_ANCHOR}`;
    const turn = { kind: 'message', name, path, ...hiding } as const;
    tellAuthor(services, transaction, { uids: [message.userId] }, turn);
  });
}

export function applyToPicture(
  services: Services,
  id: string,
  readHiding: ReadHiding,
): Promise<void> {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    const hiding = await readHiding(transaction);
    const picture = await findPicture(db, transaction, id);
    if (!picture) return;
    const { after, news } = withHiding(picture, hiding);
    transaction.update(db.doc(DOCUMENTS.picture(id)), { hiddenWith: after.hiddenWith });
    if (!news || hiding.cause !== 'itself' || picture.userId === null) return;
    const turn = { kind: 'picture', name: '', path: '/dashboard', ...hiding } as const;
    tellAuthor(services, transaction, { uids: [picture.userId] }, turn);
  });
}
