import { mailLinkContracts } from '../../contracts/mail-links';
import type { Routes } from '../../platform/http/route';
import { askForLink, askToBook, askToJoin } from './ask-for-link';
import { describeLink } from './describe-link';
import { acceptForAccount, finishLink, signInLink } from './finish-link';
import { stopLinks } from './mailboxes';
import { readLink, readOpenLink } from './stored-links';

export const mailLinkRoutes: Routes<typeof mailLinkContracts> = {
  'POST /bookings/by-mail': async ({ body, language }, services) => {
    const { email, heldUntil } = await askToBook(services, body, language.locale);
    return { status: 202, body: { email, heldUntil: heldUntil?.toISOString() ?? null } };
  },

  'POST /clubs/{id}/members/by-mail': async ({ params, body, language }, services) => {
    const { email } = await askToJoin(services, params.id, body, language.locale);
    return { status: 202, body: { email } };
  },

  'POST /sign-in/by-mail': async ({ body: { next, ...asker }, language: { locale } }, services) => {
    const { email } = await askForLink(
      services,
      { ...asker, locale },
      { purpose: 'sign-in', next },
    );
    return { status: 202, body: { email } };
  },

  'GET /finish/{token}': async ({ caller, params }, services) => {
    const link = await readLink(services.db, params.token);
    return { body: await describeLink(services, link, caller) };
  },

  'POST /finish/{token}/sign-in': async ({ params }, services) => {
    return { body: await signInLink(services, await readOpenLink(services, params.token)) };
  },

  'POST /finish/{token}': async ({ caller, params, body, language }, services) => {
    const link = await readOpenLink(services, params.token);
    return { body: await finishLink(services, link, caller, body, language) };
  },

  'POST /finish/{token}/accept': async ({ params, language }, services) => {
    const link = await readOpenLink(services, params.token);
    return { body: await acceptForAccount(services, link, language) };
  },

  'POST /stop-links/{token}': async ({ params }, services) => {
    return { body: { modifiedCount: Number(await stopLinks(services, params.token)) } };
  },
};
