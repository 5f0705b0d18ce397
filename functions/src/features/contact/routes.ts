import { groupUrl } from '../../domain/groups/calendar-entry';
import { contactInput, reportInput } from '../../domain/people/contact-input';
import { idempotencyHeader, idFor } from '../../platform/http/idempotency';
import { inserted } from '../../platform/http/replies';
import { route, type Route } from '../../platform/http/route';
import { readGroup } from '../../platform/firestore/read-documents';
import { storeMessage } from './store-message';

export const contactRoutes: Route[] = [
  route({
    method: 'post',
    path: '/contact',
    summary: 'Send a message to the operator',
    caller: 'optional',
    headers: idempotencyHeader,
    body: contactInput,
    replies: { 201: 'The message is stored and will be sent.' },
    reply: inserted,
    async handle({ caller, headers, body }, services) {
      const insertedId = idFor(headers, [caller?.uid, body]);
      await storeMessage(services, 'contactMessage', insertedId, caller, body);
      return { status: 201, body: { insertedId } };
    },
  }),

  route({
    method: 'post',
    path: '/groups/{id}/reports',
    summary: 'Report a group to the operator',
    caller: 'optional',
    headers: idempotencyHeader,
    body: reportInput,
    replies: { 201: 'The report is stored and will be sent. The organiser is not told.' },
    reply: inserted,
    async handle({ caller, params, headers, body }, services) {
      const { id, groupName, ownerId } = await readGroup(services.db, params.id);
      const page = groupUrl(services.settings.siteUrl, id);
      const message = `A report of the group "${groupName}" (id ${id}, owner ${ownerId})\n${page}\n\n${body.reason}`;
      const report = { name: caller?.name ?? 'a visitor', email: '', message };
      const insertedId = idFor(headers, [caller?.uid, id, body]);
      await storeMessage(services, 'report', insertedId, caller, report);
      return { status: 201, body: { insertedId } };
    },
  }),
];
