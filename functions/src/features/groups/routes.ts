import { groupContracts } from '../../contracts/groups';
import { isOwnEmail } from '../../platform/auth/authenticate';
import { allowedGroup } from '../../platform/auth/authorise';
import { knownCity } from '../../platform/cities/find-cities';
import { writeOnce } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { sendToLater, type SeriesCommand } from '../series/send-to-later';
import { allowedHome, changeHome } from './change-home';
import { createGroup } from './create-group';
import { groupDetail } from './group-detail';

/** Returns how many groups the command changed. */
async function sendTo(
  services: Services,
  groupId: string,
  { scope, exceptions }: { scope: 'one' | 'later'; exceptions?: 'keep' | 'reset' },
  command: SeriesCommand,
): Promise<number> {
  if (scope === 'later') return sendToLater(services, groupId, command, exceptions === 'reset');
  return Number((await services.sendCommand(groupId, command)).changed);
}

export const groupRoutes: Routes<typeof groupContracts> = {
  'GET /groups/{id}': async ({ caller, params, query }, { db, now }) => {
    const viewer = caller && isOwnEmail(caller, query.email) ? caller : null;
    return { body: await groupDetail(db, params.id, viewer, now()) };
  },

  'POST /groups': async ({ caller, headers, body }, services) => {
    knownCity(body.cityId);
    const create = () =>
      writeOnce(services, caller, headers, body, (transaction) =>
        createGroup(services, transaction, caller, body),
      );
    const ids = await withAllowance(services, 'groups', caller.uid, () =>
      body.overflowOf ? withAllowance(services, 'announcements', caller.uid, create) : create(),
    );
    const [insertedId = ''] = ids;
    return { status: 201, body: { insertedId, insertedIds: body.repeat ? ids : undefined } };
  },

  'PATCH /groups/{id}': async ({ caller, params, query, body }, services) => {
    const { db } = services;
    const { clubId, visibility, ...patch } = body;
    knownCity(patch.cityId);
    const edit = () => sendTo(services, params.id, query, { type: 'edit', by: caller, patch });
    if (clubId === undefined && visibility === undefined)
      return { body: { modifiedCount: await edit() } };

    // The home is checked first and changed last, so that a refusal of either changes nothing.
    const wanted = { clubId, visibility };
    const group = await allowedGroup(db, params.id, caller, 'edit');
    const home = await allowedHome(db, db, caller, wanted, group);
    const edited = await edit();
    const stays =
      (home.club?.id ?? null) === group.clubId &&
      home.visibility === group.visibility &&
      home.awaitsApproval === group.awaitsApproval;
    const moved = stays ? 0 : await changeHome(services, group, caller, wanted);
    return { body: { modifiedCount: Math.max(edited, moved) } };
  },

  'POST /groups/{id}/call-off': async ({ caller, params, query, body }, services) => {
    const callOff = { type: 'call-off', by: caller, reason: body.reason } as const;
    return { body: { modifiedCount: await sendTo(services, params.id, query, callOff) } };
  },

  'DELETE /groups/{id}': async ({ caller, params, query }, services) => {
    const deletion = { type: 'delete', by: caller } as const;
    return { body: { deletedCount: await sendTo(services, params.id, query, deletion) } };
  },
};
