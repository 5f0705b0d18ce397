import { noticeContracts } from '../../contracts/notices';
import { MAIL_TOPICS } from '../../domain/notices/preferences';
import { DOCUMENTS } from '../../domain/storage/documents';
import { redeem } from '../../platform/auth/tokens';
import type { Routes } from '../../platform/http/route';

export const noticeRoutes: Routes<typeof noticeContracts> = {
  'POST /unsubscribe/{token}': async ({ params }, { db }) => {
    const { uid } = await redeem(db, params.token, 'unsubscribe');
    const preferences = db.doc(DOCUMENTS.preferences(uid));
    // Also any topic that a later release has stored.
    const topics = [...MAIL_TOPICS, ...Object.keys((await preferences.get()).data() ?? {})];
    await preferences.set(Object.fromEntries(topics.map((topic) => [topic, false])));
    return { body: { unsubscribed: true as const } };
  },

  'GET /unsubscribe/{token}': ({ params }, { settings }) => {
    const page = `${settings.siteUrl}/unsubscribe/${encodeURIComponent(params.token)}`;
    return { status: 303, headers: { Location: page }, body: {} };
  },
};
