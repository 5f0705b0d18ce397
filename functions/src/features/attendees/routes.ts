import { attendeeContracts } from '../../contracts/attendees';
import { HELD_PREFIX } from '../../domain/bookings/booking';
import { asUserId } from '../../domain/bookings/booking-input';
import { can } from '../../domain/permissions';
import { allowedGroup, readActor } from '../../platform/auth/authorise';
import { idFor } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { removeFromSeries } from '../series/send-to-later';
import { attendeesCsv } from './attendees-csv';
import { pageOfAttendees, removedFrom } from './list-attendees';

export const attendeeRoutes: Routes<typeof attendeeContracts> = {
  'GET /groups/{id}/attendees': async ({ caller, params, query }, services) => {
    const group = await allowedGroup(services.db, params.id, caller, 'see-attendees');
    const withAnswers =
      query.answers === 'include' &&
      can(await readActor(services.db, services.db, caller, group.clubId), 'see-answers', group);
    const { items, next } = await pageOfAttendees(services, group, query, withAnswers);
    return { body: items, next };
  },

  'GET /groups/{id}/attendees.csv': async ({ caller, params, language }, { db }) => {
    const group = await allowedGroup(db, params.id, caller, 'download-attendees');
    return {
      headers: { 'Content-Disposition': 'attachment; filename="attendees.csv"' },
      body: await attendeesCsv(db, group, language.t),
    };
  },

  'POST /groups/{id}/holds': async ({ caller, params, headers, body }, { sendCommand }) => {
    const userId = HELD_PREFIX + idFor(headers, body);
    await sendCommand(params.id, { type: 'hold', by: caller, userId, ...body });
    return { status: 201, body: { insertedId: userId } };
  },

  'DELETE /groups/{id}/attendees/{userId}': async ({ caller, params, query }, services) => {
    const remove = { type: 'remove', by: caller, userId: asUserId(params.userId) } as const;
    const deletedCount =
      query.scope === 'series'
        ? await removeFromSeries(services, params.id, remove)
        : Number((await services.sendCommand(params.id, remove)).changed);
    return { body: { deletedCount } };
  },

  'GET /groups/{id}/removed': async ({ caller, params }, { db }) => {
    return { body: await removedFrom(db, await allowedGroup(db, params.id, caller, 'manage')) };
  },

  'DELETE /groups/{id}/removed/{userId}': async ({ caller, params }, { sendCommand }) => {
    const userId = asUserId(params.userId);
    const { changed } = await sendCommand(params.id, { type: 'let-back', by: caller, userId });
    return { body: { deletedCount: Number(changed) } };
  },

  'POST /groups/{id}/announcements': async ({ caller, params, headers, body }, services) => {
    const id = idFor(headers, body);
    await withAllowance(services, 'announcements', caller.uid, () =>
      services.sendCommand(params.id, { type: 'announce', by: caller, id, ...body }),
    );
    return { status: 201, body: { insertedId: id } };
  },
};
