import type { UserRecord } from 'firebase-admin/auth';
import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { ownerOf, type Club } from '../../domain/clubs/club';
import { isDeleted, type Message } from '../../domain/conversation/message';
import { isMessageId } from '../../domain/conversation/message-input';
import { isGroupId, type Group } from '../../domain/groups/group';
import type { CaseSubject } from '../../domain/moderation/case';
import { hiddenWith, type Hideable } from '../../domain/moderation/hiding';
import { leadingMeeting, type Series } from '../../domain/series/series';
import { DOCUMENTS } from '../../domain/storage/documents';
import { findAccount } from '../../platform/auth/find-account';
import { toProfile } from '../../platform/auth/profile';
import { findClubEvenHidden } from '../../platform/firestore/read-clubs';
import { readGroupsEvenHidden } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { toMessage } from '../conversation/stored-messages';
import { findSeries } from '../group-writer/read-series';
import { findPicture, type Picture } from '../pictures/stored-pictures';

/** What a case is about, whether or not it is hidden. A series is there by one of its meetings. */
export type Thing = { title: string; authorId: string | null } & (
  | { kind: 'group'; group: Group; series: Series | null }
  | { kind: 'club'; club: Club }
  | { kind: 'message'; message: Message & Hideable; group: Group }
  | { kind: 'picture'; picture: Picture }
  | { kind: 'account'; account: UserRecord }
);

/** From its thread, or else from where it is kept while it is hidden. */
export async function findMessageEvenHidden(
  db: Firestore,
  reader: Firestore | Transaction,
  groupId: string,
  id: string,
): Promise<(Message & Hideable) | null> {
  const [hidden, shown] = await reader.getAll(
    db.doc(DOCUMENTS.hiddenMessage(groupId, id)),
    db.doc(DOCUMENTS.message(groupId, id)),
  );
  const stored = [hidden, shown].find((one) => one?.exists);
  const message = stored && toMessage(stored);
  if (!message || isDeleted(message)) return null;
  return { ...message, hiddenWith: hiddenWith.parse(stored.get('hiddenWith')) };
}

/** The meeting of that id, or the leading one of that series. */
async function findGroup({ db, now }: Services, id: string): Promise<Thing | null> {
  const [single] = await readGroupsEvenHidden(db, [id]);
  const series =
    single?.seriesId === null ? null : await findSeries(db, db, single?.seriesId ?? id);
  const leading = !single && series && leadingMeeting(series, now());
  const [group] = leading ? await readGroupsEvenHidden(db, [leading.id]) : [single];
  if (!group) return null;
  return { kind: 'group', title: group.groupName, authorId: group.ownerId, group, series };
}

/** The meeting of a series that was reported, while it is there, and else the thing itself. */
export async function findReported(
  services: Services,
  subject: CaseSubject,
  meetingId: string | null | undefined,
): Promise<Thing | null> {
  return (meetingId ? await findGroup(services, meetingId) : null) ?? findThing(services, subject);
}

/** Null if there is no such thing, or no longer. */
export async function findThing(services: Services, subject: CaseSubject): Promise<Thing | null> {
  const { db, auth } = services;
  const { kind, id } = subject;
  switch (kind) {
    case 'group':
      return findGroup(services, id);
    case 'club': {
      const club = await findClubEvenHidden(db, db, id);
      return club && { kind, title: club.name, authorId: ownerOf(club), club };
    }
    case 'message': {
      const [, groupId = '', messageId = ''] = /^([^_]*)_(.*)$/.exec(id) ?? [];
      if (!isGroupId(groupId) || !isMessageId(messageId)) return null;
      const [group] = await readGroupsEvenHidden(db, [groupId]);
      const message = group && (await findMessageEvenHidden(db, db, groupId, messageId));
      if (!message) return null;
      return { kind, title: group.groupName, authorId: message.userId, message, group };
    }
    case 'picture': {
      const picture = await findPicture(db, db, id);
      return picture && { kind, title: '', authorId: picture.userId, picture };
    }
    case 'account': {
      const account = await findAccount(auth, id);
      return account && { kind, title: toProfile(account).name, authorId: id, account };
    }
  }
}
