import { contactContracts } from '../../contracts/contact';
import { clubUrl, ownerOf } from '../../domain/clubs/club';
import { groupUrl } from '../../domain/groups/group-urls';
import { ENGLISH } from '../../domain/language/choose-language';
import { groupSubject } from '../../domain/moderation/case';
import { evidenceOf } from '../../domain/moderation/evidence';
import { allowedGroup } from '../../platform/auth/authorise';
import { readClub } from '../../platform/firestore/read-clubs';
import { idFor } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { readShownPicture } from '../pictures/stored-pictures';
import { storeMessage } from './store-message';
import { storeReport } from './store-report';

export const contactRoutes: Routes<typeof contactContracts> = {
  'POST /contact': async ({ caller, headers, body }, services) => {
    const insertedId = idFor(headers, [caller?.uid, body]);
    await storeMessage(services, 'contactMessage', insertedId, caller, body);
    return { status: 201, body: { insertedId } };
  },

  'POST /groups/{id}/reports': async (request, services) => {
    const { caller, params, body } = request;
    const group = await allowedGroup(services.db, params.id, caller, 'see');
    const { id, groupName: name, ownerId } = group;
    const url = groupUrl(services.settings.siteUrl, id);
    const subject = { ...groupSubject(group), authorId: ownerId, meetingId: id };
    return storeReport(services, request, subject, {
      message: ENGLISH.t('stored.report', { name, id, ownerId, url, ...body }),
      title: name,
      url,
      evidence: evidenceOf(group),
    });
  },

  'POST /clubs/{id}/reports': async (request, services) => {
    const club = await readClub(services.db, services.db, request.params.id);
    const { id, name } = club;
    const url = clubUrl(services.settings.siteUrl, id);
    const subject = { kind: 'club', id, authorId: ownerOf(club) } as const;
    return storeReport(services, request, subject, {
      message: ENGLISH.t('stored.clubReport', { name, id, url, ...request.body }),
      title: name,
      url,
      evidence: evidenceOf(club),
    });
  },

  'POST /pictures/{id}/reports': async (request, services) => {
    const { id } = request.params;
    const { url, userId } = await readShownPicture(services.db, id);
    const subject = { kind: 'picture', id, authorId: userId } as const;
    return storeReport(services, request, subject, {
      message: ENGLISH.t('stored.pictureReport', { url, ...request.body }),
      title: '',
      url,
    });
  },
};
