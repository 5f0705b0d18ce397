import { seriesContracts } from '../../contracts/series';
import { isGroupId } from '../../domain/groups/group';
import { mustBeAllowed } from '../../domain/permissions';
import { leadingMeeting } from '../../domain/series/series';
import { readGroup } from '../../platform/firestore/read-documents';
import { writeOnce } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { readSeries } from '../group-writer/read-series';
import { extendSeries } from './add-meetings';
import { finishChange } from './change-series';
import { previewLater } from './preview-later';
export const seriesRoutes: Routes<typeof seriesContracts> = {
  'GET /groups/{id}/later': async ({ caller, params, query }, services) => {
    const group = await readGroup(services.db, params.id);
    mustBeAllowed(caller, query.change, group);
    return { body: await previewLater(services, group, query.change) };
  },

  'GET /series/{id}': async ({ params }, { db, now }) => {
    const series = await readSeries(db, db, params.id);
    const meetings = series.meetings.map(({ id, startsAt, calledOff }) => ({
      _id: id,
      startsAt: startsAt.toISOString(),
      calledOff,
    }));
    const nextId = leadingMeeting(series, now())?.id;
    return { body: { _id: series.id, every: series.every, nextId, meetings } };
  },

  'POST /series/{id}/meetings': async ({ caller, params, headers, body }, services) => {
    const { db, now } = services;
    if (isGroupId(params.id)) await finishChange(services, params.id);
    const insertedIds = await withAllowance(services, 'groups', caller.uid, () =>
      writeOnce(services, caller, headers, [params, body], (transaction) =>
        extendSeries({ db, transaction, owner: caller, now: now() }, params.id, body),
      ),
    );
    return { status: 201, body: { insertedIds } };
  },
};
