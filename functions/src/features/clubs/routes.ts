import { clubContracts } from '../../contracts/clubs';
import type { Club } from '../../domain/clubs/club';
import type { Membership } from '../../domain/clubs/membership';
import { allowedClub, readActor } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { findMembership, readClub } from '../../platform/firestore/read-clubs';
import { writeOnce } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { announceToClub, deleteAnnouncement } from '../club-news/announce';
import { toGroupReply } from '../groups/group-reply';
import { clubDates } from './club-dates';
import { toClubReply } from './club-reply';
import { createClub } from './create-club';
import { deleteClub } from './delete-club';
import { editClub } from './edit-club';
import { clubsOf, latestClubs } from './list-clubs';

const toOwnClubReply = (club: Club, membership: Membership | null) => ({
  ...toClubReply(club),
  role: membership?.role ?? null,
  news: membership?.news,
});

export const clubRoutes: Routes<typeof clubContracts> = {
  'GET /clubs': async ({ query }, { db }) => {
    const { items, next } = await latestClubs(db, query);
    return { body: items.map(toClubReply), next };
  },

  'GET /myClubs': async ({ caller, query }, { db }) => {
    const { items, next } = await clubsOf(db, caller.uid, query);
    return { body: items.map(({ club, membership }) => toOwnClubReply(club, membership)), next };
  },

  'POST /clubs': async ({ caller, headers, body }, services) => {
    const [insertedId = ''] = await withAllowance(services, 'clubs', caller.uid, () =>
      writeOnce(services, caller, headers, body, async (transaction) => [
        await createClub(services, transaction, caller, body),
      ]),
    );
    return { status: 201, body: { insertedId } };
  },

  'GET /clubs/{id}': async ({ caller, params }, { db }) => {
    const club = await readClub(db, db, params.id);
    return {
      body: toOwnClubReply(club, caller && (await findMembership(db, db, club.id, caller.uid))),
    };
  },

  'PATCH /clubs/{id}': async ({ caller, params, body }, services) => {
    return { body: { modifiedCount: Number(await editClub(services, params.id, caller, body)) } };
  },

  'DELETE /clubs/{id}': async ({ caller, params }, services) => {
    const { db } = services;
    await inTransaction(db, async (transaction) =>
      deleteClub(
        services,
        transaction,
        await allowedClub(db, transaction, params.id, caller, 'delete-club'),
      ),
    );
    return { body: { deletedCount: 1 } };
  },

  'GET /clubs/{id}/groups': async ({ caller, params, query: { when, ...page } }, { db, now }) => {
    const { id } = await readClub(db, db, params.id);
    const actor = caller && (await readActor(db, db, caller, id));
    const { items, next } = await clubDates(db, id, actor, when, now(), page);
    return { body: items.map(toGroupReply), next };
  },

  'POST /clubs/{id}/announcements': async ({ caller, params, headers, body }, services) => {
    const [insertedId = ''] = await withAllowance(services, 'clubAnnouncements', caller.uid, () =>
      writeOnce(services, caller, headers, [params, body], async (transaction) => [
        await announceToClub(services, transaction, params.id, caller, body.text),
      ]),
    );
    return { status: 201, body: { insertedId } };
  },

  'DELETE /clubs/{id}/announcements/{announcementId}': async ({ caller, params }, services) => {
    const found = await deleteAnnouncement(services, params.id, caller, params.announcementId);
    return { body: { deletedCount: Number(found) } };
  },
};
