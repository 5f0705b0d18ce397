import type { Firestore } from 'firebase-admin/firestore';
import { attendeeContracts } from '../../contracts/attendees';
import { HELD_PREFIX, isUserId } from '../../domain/bookings/booking';
import { mustOrganise } from '../../domain/decide/guards';
import type { Member } from '../../domain/people/member';
import { bookingNotFound } from '../../domain/refusal';
import { readGroup } from '../../platform/firestore/read-documents';
import { idFor } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { removeFromSeries } from '../series/send-to-later';
import { attendeesCsv } from './attendees-csv';
import { pageOfAttendees, removedFrom } from './list-attendees';

async function ownGroup(db: Firestore, id: string, caller: Member) {
  const group = await readGroup(db, id);
  mustOrganise(group, caller);
  return group;
}

function asUserId(text: string): string {
  if (isUserId(text)) return text;
  throw bookingNotFound();
}

export const attendeeRoutes: Routes<typeof attendeeContracts> = {
  'GET /groups/{id}/attendees': async ({ caller, params, query }, services) => {
    const group = await ownGroup(services.db, params.id, caller);
    const { items, next } = await pageOfAttendees(services, group, query);
    return { body: items, next };
  },

  'GET /groups/{id}/attendees.csv': async ({ caller, params, language }, { db }) => {
    return {
      headers: { 'Content-Disposition': 'attachment; filename="attendees.csv"' },
      body: await attendeesCsv(db, await ownGroup(db, params.id, caller), language.t),
    };
  },

  'POST /groups/{id}/holds': async ({ caller, params, headers, body }, { send }) => {
    const userId = HELD_PREFIX + idFor(headers, body);
    await send(params.id, { type: 'hold', by: caller, userId, ...body });
    return { status: 201, body: { insertedId: userId } };
  },

  'POST /groups/{id}/attendees/{userId}/admit': async ({ caller, params }, { send }) => {
    const userId = asUserId(params.userId);
    const { changed } = await send(params.id, { type: 'admit', by: caller, userId });
    return { body: { modifiedCount: Number(changed) } };
  },

  'DELETE /groups/{id}/attendees/{userId}': async ({ caller, params, query }, services) => {
    const remove = { type: 'remove', by: caller, userId: asUserId(params.userId) } as const;
    const deletedCount =
      query.scope === 'series'
        ? await removeFromSeries(services, params.id, remove)
        : Number((await services.send(params.id, remove)).changed);
    return { body: { deletedCount } };
  },

  'GET /groups/{id}/removed': async ({ caller, params }, { db }) => {
    return { body: await removedFrom(db, await ownGroup(db, params.id, caller)) };
  },

  'DELETE /groups/{id}/removed/{userId}': async ({ caller, params }, { send }) => {
    const userId = asUserId(params.userId);
    const { changed } = await send(params.id, { type: 'let-back', by: caller, userId });
    return { body: { deletedCount: Number(changed) } };
  },

  'POST /groups/{id}/announcements': async ({ caller, params, headers, body }, services) => {
    const id = idFor(headers, body);
    await withAllowance(services, 'announcements', caller.uid, () =>
      services.send(params.id, { type: 'announce', by: caller, id, ...body }),
    );
    return { status: 201, body: { insertedId: id } };
  },
};
