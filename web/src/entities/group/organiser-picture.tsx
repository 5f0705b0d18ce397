import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { ClubPicture } from '@/entities/club/club-picture';
import { PersonAvatar } from '@/entities/person/person-avatar';

/** The picture of a group's club, or else of its creator. */
export function OrganiserPicture({ group, size }: { group: Group; size: number }): ReactNode {
  const { clubId, userName, userPhoto } = group;
  return clubId ? (
    <ClubPicture club={{ id: clubId, name: userName, imageUrl: userPhoto }} size={size} />
  ) : (
    <PersonAvatar name={userName} photo={userPhoto} size={size} />
  );
}
