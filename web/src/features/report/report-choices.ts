import type { Club } from '@domain/clubs/club';
import type { Message } from '@domain/conversation/message';
import type { Group } from '@domain/groups/group';
import { isUploadedTo, uploadedId } from '@domain/pictures/picture-address';
import type { Target } from './api/report';

export type Reported =
  | { kind: 'group'; group: Pick<Group, 'id' | 'clubId' | 'imageUrl' | 'userPhoto'> }
  | { kind: 'club'; club: Pick<Club, 'id' | 'imageUrl'> }
  | { kind: 'message'; groupId: string; message: Pick<Message, 'id' | 'userPhoto'> };

export interface Choice {
  part: Reported['kind'] | 'picture' | 'clubPicture' | 'organiserPhoto' | 'authorPhoto';
  target: Target;
}

/** The thing itself, and then those of its pictures that this site holds, and so can hide. */
export function reportChoices(reported: Reported, siteUrl: string): [Choice, ...Choice[]] {
  function picture(part: Choice['part'], url: string): Choice[] {
    const id = isUploadedTo(siteUrl, url) && uploadedId(url);
    return id ? [{ part, target: { kind: 'picture', id } }] : [];
  }
  const itself = (target: Target): Choice => ({ part: reported.kind, target });

  switch (reported.kind) {
    case 'group': {
      const { id, clubId, imageUrl, userPhoto } = reported.group;
      return [
        itself({ kind: 'group', id }),
        ...picture('picture', imageUrl),
        ...picture(clubId ? 'clubPicture' : 'organiserPhoto', userPhoto),
      ];
    }
    case 'club': {
      const { id, imageUrl } = reported.club;
      return [itself({ kind: 'club', id }), ...picture('picture', imageUrl)];
    }
    case 'message': {
      const { groupId, message } = reported;
      return [
        itself({ kind: 'message', groupId, id: message.id }),
        ...picture('authorPhoto', message.userPhoto),
      ];
    }
  }
}
