import { contactInput } from '../domain/contact-input';
import { inserted } from '../http/replies';
import { route, type Route } from '../http/route';
import { storeMessage } from './store-message';

export const contactRoutes: Route[] = [
  route({
    method: 'post',
    path: '/contact',
    summary: 'Send a message to the operator',
    caller: 'ignored',
    body: contactInput,
    replies: { 201: 'The message is stored and will be sent.' },
    reply: inserted,
    async handle({ body }, services) {
      return { status: 201, body: { insertedId: await storeMessage(services, body) } };
    },
  }),
];
