import { memberContracts } from '../../contracts/members';
import { clubUrl } from '../../domain/clubs/club';
import type { ClubRole } from '../../domain/clubs/membership';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { badLink, Refusal } from '../../domain/refusal';
import { allowedClub } from '../../platform/auth/authorise';
import { readClub } from '../../platform/firestore/read-clubs';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { readAttendance } from '../attendance/read-attendance';
import { changeRole, switchNews } from './change-role';
import { makeLink, readLinks, voidRoleLinks } from './invitation-links';
import { join } from './join';
import { pageOfRoster, rosterCsv } from './roster';

/** What is done to others tells them, and so is capped. Leaving is not. */
function setRole(
  services: Services,
  { id, uid }: { id: string; uid: string },
  by: Member,
  to: ClubRole | null,
) {
  const change = () => changeRole(services, id, by, uid, to);
  return uid === by.uid ? change() : withAllowance(services, 'roleChanges', by.uid, change);
}

export const memberRoutes: Routes<typeof memberContracts> = {
  'POST /clubs/{id}/members': async ({ caller, params, body }, services) => {
    const { from, to } = await withAllowance(services, 'joins', caller.uid, () =>
      join(services, params.id, caller, { invitation: body.invitation }),
    );
    return { status: from === to ? 200 : 201, body: { insertedId: caller.uid, role: to } };
  },

  'GET /clubs/{id}/members': async ({ caller, params, query }, { db }) => {
    await allowedClub(db, db, params.id, caller, 'manage-members');
    const { items, next } = await pageOfRoster(db, params.id, query);
    return { body: items, next };
  },

  'GET /clubs/{id}/members.csv': async ({ caller, params, language }, { db }) => {
    const club = await allowedClub(db, db, params.id, caller, 'manage-members');
    return {
      headers: { 'Content-Disposition': 'attachment; filename="members.csv"' },
      body: await rosterCsv(db, club, language.t),
    };
  },

  'GET /clubs/{id}/members/{uid}/attendance': async ({ caller, params }, { db }) => {
    await allowedClub(db, db, params.id, caller, 'manage-members');
    const [attendance] = await readAttendance(db, params.id, [params.uid]);
    const dates = Object.entries(attendance?.dates ?? {})
      .sort(([, one], [, other]) => +other.startsAt - +one.startsAt)
      .map(([groupId, date]) => ({ ...date, groupId, startsAt: date.startsAt.toISOString() }));
    return { body: dates };
  },

  'PATCH /clubs/{id}/members/{uid}': async ({ caller, params, body: { role, news } }, services) => {
    if (role === undefined && news === undefined)
      throw new Refusal('invalid-input', phrase('input.roleOrNews'));
    if (news !== undefined && params.uid !== caller.uid) {
      throw new Refusal('not-yours', phrase('refusals.club.notOwnSwitch'));
    }
    const newRole = role !== undefined && (await setRole(services, params, caller, role));
    const switched = news !== undefined && (await switchNews(services, params.id, caller, news));
    return { body: { modifiedCount: Number(newRole || switched) } };
  },

  'DELETE /clubs/{id}/members/{uid}': async ({ caller, params }, services) => {
    return { body: { deletedCount: Number(await setRole(services, params, caller, null)) } };
  },

  'POST /clubs/{id}/invitation-links': async ({ caller, params, body }, services) => {
    const { token, expiresAt } = await makeLink(services, params.id, caller, body);
    const url = `${clubUrl(services.settings.siteUrl, params.id)}?invitation=${token}`;
    return { body: { url, invitation: token, expiresAt: expiresAt?.toISOString() } };
  },

  'DELETE /clubs/{id}/invitation-links': async ({ caller, params }, services) => {
    return { body: { deletedCount: await voidRoleLinks(services, params.id, caller) } };
  },

  'GET /clubs/{id}/invitation-links/{token}': async ({ params }, services) => {
    const { id } = await readClub(services.db, services.db, params.id);
    const link = (await readLinks(services, services.db, id)).find(
      ({ token }) => token === params.token,
    );
    if (!link) throw badLink();
    return { body: { role: link.role } };
  },
};
