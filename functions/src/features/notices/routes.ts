import { noticeContracts } from '../../contracts/notices';
import { MAIL_TOPICS } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { redeem } from '../../platform/auth/tokens';
import type { Routes } from '../../platform/http/route';
import { offerMailLocale, setMailLocale } from '../../platform/mail/mail-locale';

export const noticeRoutes: Routes<typeof noticeContracts> = {
  'POST /me/language': async ({ caller, body }, { db }) => {
    const store = body.unlessSet ? offerMailLocale : setMailLocale;
    return { body: { locale: await store(db, caller.uid, body.locale) } };
  },

  'POST /unsubscribe/{token}': async ({ params }, { db }) => {
    const { uid } = await redeem(db, params.token, 'unsubscribe');
    const preferences = db.doc(DOCUMENTS.preferences(uid));
    // Also any topic that a later release has stored.
    const stored = Object.entries((await preferences.get()).data() ?? {});
    const topics = [...MAIL_TOPICS, ...stored.flatMap(([name, on]) => (on === true ? name : []))];
    const allOff = Object.fromEntries(topics.map((topic) => [topic, false]));
    await preferences.set(allOff, { merge: true });
    return { body: { unsubscribed: true as const } };
  },

  'GET /unsubscribe/{token}': ({ params }, { settings }) => {
    const page = `${settings.siteUrl}/unsubscribe/${encodeURIComponent(params.token)}`;
    return { status: 303, headers: { Location: page }, body: {} };
  },
};
