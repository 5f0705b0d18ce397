import { contactContracts } from '../../contracts/contact';
import { groupUrl } from '../../domain/groups/calendar-entry';
import { ENGLISH } from '../../domain/language/choose-language';
import { allowedGroup } from '../../platform/auth/authorise';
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
    const { id, groupName, ownerId } = await allowedGroup(services.db, params.id, caller, 'see');
    const url = groupUrl(services.settings.siteUrl, id);
    const message = ENGLISH.t('stored.report', { name: groupName, id, ownerId, url, ...body });
    const report = {
      name: caller?.name ?? ENGLISH.t('stored.reportByVisitor'),
      email: '',
      message,
    };
    const insertedId = idFor(headers, [caller?.uid, id, body]);
    await storeMessage(services, 'report', insertedId, caller, report);
    return { status: 201, body: { insertedId } };
  },
};
