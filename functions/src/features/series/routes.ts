import { seriesContracts } from '../../contracts/series';
import { isGroupId } from '../../domain/groups/group';
import { leadingMeeting } from '../../domain/series/series';
import { allowedGroup } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { writeOnce } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { extendSeries } from './add-meetings';
import { allowedSeries } from './allowed-series';
import { finishChange } from './change-series';
import { setKeepAhead } from './keep-going';
import { previewLater } from './preview-later';
export const seriesRoutes: Routes<typeof seriesContracts> = {
  'GET /groups/{id}/later': async ({ caller, params, query }, services) => {
    const group = await allowedGroup(services.db, params.id, caller, query.change);
    return { body: await previewLater(services, group, query.change) };
  },

  'GET /series/{id}': async ({ caller, params }, { db, now }) => {
    const series = await allowedSeries(db, db, params.id, caller, 'see');
    const meetings = series.meetings.map(({ id, startsAt, calledOff }) => ({
      _id: id,
      startsAt: startsAt.toISOString(),
      calledOff,
    }));
    const nextId = leadingMeeting(series, now())?.id;
    const { id, every, keepAhead } = series;
    return { body: { _id: id, every, keepAhead, nextId, meetings } };
  },

  'PATCH /series/{id}': async ({ caller, params, body }, services) => {
    const { db } = services;
    const changed = await inTransaction(db, async (transaction) => {
      const series = await allowedSeries(db, transaction, params.id, caller, 'add-dates');
      return setKeepAhead(services, transaction, series, body.keepAhead);
    });
    return { body: { modifiedCount: Number(changed) } };
  },

  'POST /series/{id}/meetings': async ({ caller, params, headers, body }, services) => {
    const { db, now } = services;
    if (isGroupId(params.id)) await finishChange(services, params.id);
    const insertedIds = await withAllowance(services, 'groups', caller.uid, () =>
      writeOnce(services, caller, headers, [params, body], async (transaction) => {
        const series = await allowedSeries(db, transaction, params.id, caller, 'add-dates');
        return extendSeries({ db, transaction, owner: caller, now: now() }, series, body);
      }),
    );
    return { status: 201, body: { insertedIds } };
  },
};
