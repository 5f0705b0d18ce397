import type { Firestore } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { authorReply, contentReply } from '../../contracts/moderation';
import { clubUrl } from '../../domain/clubs/club';
import { CONVERSATION_ANCHOR, isPrivate } from '../../domain/conversation/message';
import { plainDescription } from '../../domain/descriptions/description';
import type { Group } from '../../domain/groups/group';
import { groupUrl } from '../../domain/groups/group-urls';
import { isHidden } from '../../domain/moderation/hiding';
import { can } from '../../domain/permissions';
import { uploadedId, type PictureSize } from '../../domain/pictures/picture-address';
import { findAccount } from '../../platform/auth/find-account';
import { toProfile } from '../../platform/auth/profile';
import { readStanding } from '../../platform/auth/site-standing';
import type { Services } from '../../platform/services';
import { readPictureBytes } from '../pictures/stored-pictures';
import type { Thing } from './find-thing';

type Content = z.infer<typeof contentReply>;

const NOTHING = { text: '', location: '', imageUrl: '', path: null, date: null, clubName: '' };

/** An operator has no way into a group that is for a club's members. */
const pathOf = (group: Group) => (can(null, 'see', group) ? groupUrl('', group.id) : null);

function contentOf(thing: Thing): Omit<Content, 'title'> {
  switch (thing.kind) {
    case 'group': {
      const { group, series } = thing;
      const { location, imageUrl, startsAt, timeZone } = group;
      const meetings = series?.meetings.length ?? 1;
      return {
        text: plainDescription(group),
        location,
        imageUrl,
        path: pathOf(group),
        clubName: group.clubId === null ? '' : group.userName,
        hidden: isHidden(group),
        date: { startsAt: startsAt.toISOString(), timeZone, meetings },
      };
    }
    case 'club': {
      const { club } = thing;
      const hidden = isHidden(club);
      const path = hidden ? null : clubUrl('', club.id);
      const { imageUrl, cityName: location } = club;
      return { ...NOTHING, text: plainDescription(club), location, imageUrl, path, hidden };
    }
    case 'message': {
      const { message, group } = thing;
      const hidden = isHidden(message) || isHidden(group);
      const page = hidden || isPrivate(message) ? null : pathOf(group);
      const path = page && `${page}#${CONVERSATION_ANCHOR}`;
      return { ...NOTHING, text: message.text, path, hidden };
    }
    case 'picture':
      return { ...NOTHING, imageUrl: thing.picture.url, hidden: isHidden(thing.picture) };
    case 'account':
      return { ...NOTHING, hidden: thing.account.disabled };
  }
}

/** An upload's own address answers nobody while it is hidden. */
async function inline(db: Firestore, imageUrl: string, size: PictureSize): Promise<string> {
  const id = uploadedId(imageUrl);
  const bytes = id && (await readPictureBytes(db, id, size));
  return bytes ? `data:image/jpeg;base64,${bytes.toString('base64')}` : imageUrl;
}

/** Null once the account is deleted. */
export async function showAuthor(
  { db, auth }: Services,
  userId: string | null,
): Promise<z.infer<typeof authorReply> | null> {
  const account = userId === null ? null : await findAccount(auth, userId);
  if (!account) return null;
  const { name, photo } = toProfile(account);
  return {
    userId: account.uid,
    name,
    photo: await inline(db, photo, 'tiny'),
    verified: account.emailVerified,
    disabled: account.disabled,
    operator: (await readStanding(db, db, account.uid)).operator,
    createdAt: new Date(account.metadata.creationTime).toISOString(),
  };
}

export async function showContent(db: Firestore, thing: Thing): Promise<Content> {
  const content = contentOf(thing);
  return { ...content, title: thing.title, imageUrl: await inline(db, content.imageUrl, 'small') };
}
