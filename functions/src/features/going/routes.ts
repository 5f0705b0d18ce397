import { goingContracts } from '../../contracts/going';
import { faceSchema } from '../../domain/bookings/going';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { allowedGroup } from '../../platform/auth/authorise';
import { buildQuery } from '../../platform/firestore/build-query';
import { readPage } from '../../platform/firestore/read-page';
import type { Routes } from '../../platform/http/route';

export const goingRoutes: Routes<typeof goingContracts> = {
  'GET /groups/{id}/going': async ({ caller, params, query }, { db }) => {
    const { id, showGoing } = await allowedGroup(db, params.id, caller, 'see-going');
    if (!showGoing) throw new Refusal('not-yours', phrase('refusals.goingOff'));
    const all = buildQuery(db, QUERIES.going, {}, DOCUMENTS.group(id));
    const { items, next } = await readPage(all, 'bookedAt', query);
    const faces = items.map((stored) => faceSchema.parse(stored.data()));
    return { body: faces.map(({ userName, userPhoto }) => ({ userName, userPhoto })), next };
  },
};
