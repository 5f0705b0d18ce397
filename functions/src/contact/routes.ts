import { groupUrl } from '../domain/calendar-entry';
import { contactInput, reportInput } from '../domain/contact-input';
import { inserted } from '../http/replies';
import { route, type Route } from '../http/route';
import { readGroup } from '../store/read-documents';
import { storeMessage } from './store-message';

export const contactRoutes: Route[] = [
  route({
    method: 'post',
    path: '/contact',
    summary: 'Send a message to the operator',
    caller: 'optional',
    body: contactInput,
    replies: { 201: 'The message is stored and will be sent.' },
    reply: inserted,
    async handle({ caller, body }, services) {
      const insertedId = await storeMessage(services, 'contactMessage', caller, body);
      return { status: 201, body: { insertedId } };
    },
  }),

  route({
    method: 'post',
    path: '/groups/{id}/reports',
    summary: 'Report a group to the operator',
    caller: 'optional',
    body: reportInput,
    replies: { 201: 'The report is stored and will be sent. The organiser is not told.' },
    reply: inserted,
    async handle({ caller, params, body }, services) {
      const { id, groupName, ownerId } = await readGroup(services.db, params.id);
      const page = groupUrl(services.settings.siteUrl, id);
      const message = `A report of the group "${groupName}" (id ${id}, owner ${ownerId})\n${page}\n\n${body.reason}`;
      const report = { name: caller?.name ?? 'a visitor', email: '', message };
      const insertedId = await storeMessage(services, 'report', caller, report);
      return { status: 201, body: { insertedId } };
    },
  }),
];
