import type { admissionContracts } from '../../contracts/admission';
import { activeStatus } from '../../contracts/bookings';
import { asUserId } from '../../domain/bookings/booking-input';
import { allowedGroup } from '../../platform/auth/authorise';
import type { Routes } from '../../platform/http/route';
import { answerRequests } from './answer-requests';
import { describeDraw } from './describe-draw';

export const admissionRoutes: Routes<typeof admissionContracts> = {
  'POST /groups/{id}/attendees/{userId}/admit': async ({ caller, params, body }, services) => {
    const admit = { type: 'admit', by: caller, userId: asUserId(params.userId), ...body } as const;
    const { changed, status } = await services.sendCommand(params.id, admit);
    return { body: { modifiedCount: Number(changed), status: activeStatus.parse(status) } };
  },

  'POST /groups/{id}/attendees/{userId}/decline': async ({ caller, params, body }, services) => {
    const decline = {
      type: 'decline',
      by: caller,
      userId: asUserId(params.userId),
      ...body,
    } as const;
    const { changed } = await services.sendCommand(params.id, decline);
    return { body: { modifiedCount: Number(changed) } };
  },

  'POST /groups/{id}/requests/admit': async ({ caller, params, body, language }, services) => {
    const verdict = { type: 'admit', by: caller, ...body } as const;
    return { body: await answerRequests(services, params.id, verdict, language) };
  },

  'POST /groups/{id}/requests/decline': async ({ caller, params, body, language }, services) => {
    const verdict = { type: 'decline', by: caller, ...body } as const;
    return { body: await answerRequests(services, params.id, verdict, language) };
  },

  'GET /groups/{id}/draw': async ({ caller, params }, { db }) => {
    return { body: await describeDraw(db, await allowedGroup(db, params.id, caller, 'manage')) };
  },

  'POST /groups/{id}/draw': async ({ caller, params }, { sendCommand }) => {
    const { changed } = await sendCommand(params.id, { type: 'draw', by: caller });
    return { body: { modifiedCount: Number(changed) } };
  },
};
