import { contactContracts } from '../../contracts/contact';
import { groupUrl } from '../../domain/groups/calendar-entry';
import { readGroup } from '../../platform/firestore/read-documents';
import { idFor } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { storeMessage } from './store-message';

export const contactRoutes: Routes<typeof contactContracts> = {
  'POST /contact': async ({ caller, headers, body }, services) => {
    const insertedId = idFor(headers, [caller?.uid, body]);
    await storeMessage(services, 'contactMessage', insertedId, caller, body);
    return { status: 201, body: { insertedId } };
  },

  'POST /groups/{id}/reports': async ({ caller, params, headers, body }, services) => {
    const { id, groupName, ownerId } = await readGroup(services.db, params.id);
    const page = groupUrl(services.settings.siteUrl, id);
    const message = `A report of the group "${groupName}" (id ${id}, owner ${ownerId})\n${page}\n\n${body.reason}`;
    const report = { name: caller?.name ?? 'a visitor', email: '', message };
    const insertedId = idFor(headers, [caller?.uid, id, body]);
    await storeMessage(services, 'report', insertedId, caller, report);
    return { status: 201, body: { insertedId } };
  },
};
