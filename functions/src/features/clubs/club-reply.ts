import type * as z from 'zod';
import type { clubReply } from '../../contracts/clubs';
import type { Club } from '../../domain/clubs/club';

/** Field by field, so that nothing stored later leaks by default. */
export const toClubReply = (club: Club): z.infer<typeof clubReply> => ({
  _id: club.id,
  name: club.name,
  description: club.description,
  imageUrl: club.imageUrl,
  cityId: club.cityId,
  cityName: club.cityName,
  joining: club.joining,
  memberCount: club.memberCount,
  awaitsApproval: club.awaitsApproval,
  organisers: club.organisers.map(({ userName, userPhoto, role }) => ({
    userName,
    userPhoto,
    role,
  })),
  createdAt: club.createdAt.toISOString(),
});
