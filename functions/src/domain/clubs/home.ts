import type { Group, Visibility } from '../groups/group';
import { phrase } from '../language/phrase';
import type { Member } from '../people/member';
import { invalidField } from '../refusal';
import type { Club } from './club';

/** Where a group or a series belongs, and who can see it. */
export interface Home {
  club: Pick<Club, 'id' | 'name' | 'imageUrl'> | null;
  visibility: Visibility;
  awaitsApproval: boolean;
}

export const NO_CLUB: Home = { club: null, visibility: 'public', awaitsApproval: false };

export type Audience = Omit<Home, 'club'>;

/** What is to be public works by link for as long as its organiser must wait for approval. */
export function audienceFor(asked: Visibility, mustWait: boolean): Audience {
  const awaitsApproval = asked === 'public' && mustWait;
  return { visibility: awaitsApproval ? 'link' : asked, awaitsApproval };
}

/** The visibility that its organiser asked for. */
export function askedVisibility({ visibility, awaitsApproval }: Audience): Visibility {
  return awaitsApproval ? 'public' : visibility;
}

type Hosted = Audience & Pick<Group, 'clubId' | 'organiserIds' | 'userName' | 'userPhoto'>;

export function mustBePossible(home: Home): Home {
  if (home.club || home.visibility !== 'members') return home;
  throw invalidField('visibility', phrase('input.membersNeedClub'));
}

/** The fields that a group has in this home. */
export function hostedBy(creator: Member, { club, ...audience }: Home): Hosted {
  if (club) {
    return {
      clubId: club.id,
      ...audience,
      organiserIds: [],
      userName: club.name,
      userPhoto: club.imageUrl,
    };
  }
  const { uid, name, photo } = creator;
  return { clubId: null, ...audience, organiserIds: [uid], userName: name, userPhoto: photo };
}

export function creatorOf({ ownerId, userName, userPhoto }: Group): Member {
  return { uid: ownerId, name: userName, photo: userPhoto };
}
