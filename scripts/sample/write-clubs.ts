import { withRole } from '../../functions/src/domain/clubs/role-changes';
import { DOCUMENTS } from '../../functions/src/domain/storage/documents';
import { addTime, DAY } from '../../functions/src/domain/time/instant';
import { createClub } from '../../functions/src/features/clubs/create-club';
import { saveMemberships } from '../../functions/src/features/members/save-memberships';
import type { Services } from '../../functions/src/platform/services';
import { cityIdOf } from './cities';
import { CLUBS, rolesIn } from './clubs';
import { asMember } from './people';

/** Writes the sample clubs in place of those of an import, as if they began some months ago. */
export async function writeSampleClubs(services: Services): Promise<void> {
  const { db, settings, now } = services;
  for (const [index, sample] of CLUBS.entries()) {
    const { id, name, description, joining, announcement } = sample;
    const startedAt = addTime(now(), -(120 + 30 * index) * DAY);
    const owner = { ...asMember(sample.owner, settings.siteUrl), verified: true };
    const details = { id, name, description, joining, imageUrl: '', cityId: cityIdOf(sample.city) };
    await db.recursiveDelete(db.doc(DOCUMENTS.club(id)));
    await db.runTransaction((transaction) =>
      createClub({ ...services, now: () => startedAt }, transaction, owner, details),
    );

    const joined = rolesIn(sample)
      .slice(1)
      .map(([person, role], place) => {
        const {
          uid: userId,
          name: userName,
          photo: userPhoto,
        } = asMember(person, settings.siteUrl);
        const joinedAt = addTime(startedAt, 4 * (place + 1) * DAY);
        return {
          before: null,
          after: withRole(null, { clubId: id, userId, userName, userPhoto }, role, joinedAt),
        };
      });
    await db.runTransaction((transaction) => saveMemberships(db, transaction, id, joined));

    if (announcement) {
      await db
        .doc(DOCUMENTS.clubAnnouncement(id, 'sample'))
        .set({ text: announcement, createdAt: addTime(now(), -2 * DAY) });
    }
  }
}
