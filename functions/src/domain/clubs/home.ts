import type { Group, Visibility } from '../groups/group';
import { phrase } from '../language/phrase';
import type { Member } from '../people/member';
import { invalidField } from '../refusal';
import type { Club } from './club';

/** Where a group or a series belongs, and who can see it. */
export interface Home {
  club: Pick<Club, 'id' | 'name' | 'imageUrl'> | null;
  visibility: Visibility;
}

export const NO_CLUB: Home = { club: null, visibility: 'public' };

type Hosted = Pick<Group, 'clubId' | 'visibility' | 'organiserIds' | 'userName' | 'userPhoto'>;

export function mustBePossible(home: Home): Home {
  if (home.club || home.visibility !== 'members') return home;
  throw invalidField('visibility', phrase('input.membersNeedClub'));
}

/** The fields that a group has in this home. */
export function hostedBy(creator: Member, { club, visibility }: Home): Hosted {
  if (club) {
    return {
      clubId: club.id,
      visibility,
      organiserIds: [],
      userName: club.name,
      userPhoto: club.imageUrl,
    };
  }
  const { uid, name, photo } = creator;
  return { clubId: null, visibility, organiserIds: [uid], userName: name, userPhoto: photo };
}

export function creatorOf({ ownerId, userName, userPhoto }: Group): Member {
  return { uid: ownerId, name: userName, photo: userPhoto };
}
