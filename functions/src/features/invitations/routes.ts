import { invitationContracts } from '../../contracts/invitations';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import { allowedClub } from '../../platform/auth/authorise';
import type { Routes } from '../../platform/http/route';
import { invite, previewInvitations } from './invite';
import { stopInvitations } from './stop-invitations';
import { withdrawInvitations } from './withdraw-invitations';

export const invitationRoutes: Routes<typeof invitationContracts> = {
  'POST /clubs/{id}/invitations': async ({ caller, params, body, language }, services) => {
    const { db, settings } = services;
    const club = await allowedClub(db, db, params.id, caller, 'manage-members');
    if (!caller.verified)
      throw new Refusal('unverified', phrase('invitations.refusals.unverified'));
    if (!settings.smtp) throw new Refusal('no-mail', phrase('invitations.refusals.noMail'));

    // Loaded on first use, with its parsers: few requests need them.
    const { readMemberList } = await import('../../domain/invitations/member-list');
    const { people, skipped } = readMemberList(body.text);
    const list = { clubId: club.id, inviterId: caller.uid, people, locale: language.locale };
    const counts = body.preview
      ? await previewInvitations(services, list)
      : await invite(services, list, body.asManyAsFit);
    const reasons = skipped.map(({ line, reason }) => ({ line, reason: language.say(reason) }));
    return { body: { people, skipped: reasons, ...counts } };
  },

  'DELETE /clubs/{id}/invitations': async ({ caller, params }, services) => {
    const club = await allowedClub(services.db, services.db, params.id, caller, 'manage-members');
    await withdrawInvitations(services, club.id);
    return { body: { withdrawn: true as const } };
  },

  'POST /unsubscribe/club-invitations/{token}': async ({ params }, services) => {
    await stopInvitations(services, params.token, 'this-club');
    return { body: { unsubscribed: true as const } };
  },

  'POST /unsubscribe/invitations/{token}': async ({ params }, services) => {
    await stopInvitations(services, params.token, 'all-clubs');
    return { body: { unsubscribed: true as const } };
  },

  'GET /unsubscribe/invitations/{token}': ({ params }, { settings }) => {
    const page = `${settings.siteUrl}/unsubscribe/invitations/${encodeURIComponent(params.token)}`;
    return { status: 303, headers: { Location: page }, body: {} };
  },
};
