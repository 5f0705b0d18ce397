import { randomUUID } from 'node:crypto';
import { signInWithLink } from './accounts';
import type { Site } from './site';

/** Someone with an address, which is new unless one is given, and short ways to use it. */
export function visitor(site: Site, email = `visitor.${randomUUID()}@example.org`) {
  const self = {
    email,
    ask: (groupId: string, extra = {}) =>
      site.call('POST', '/bookings/by-mail', { body: { groupId, name: 'Jo', email, ...extra } }),
    /** Once the jobs have run. */
    async mails() {
      await site.sweep();
      return site.smtp.mailsTo({ email }).map(({ mail }) => mail);
    },
    /** The path in the latest mail that has one of this kind. */
    async path(kind = 'finish') {
      const texts = (await self.mails()).map(({ text }) => text).join('\n');
      const path = texts.match(new RegExp(`/${kind}/[\\w-]+`, 'g'))?.at(-1);
      if (!path) throw new Error(`No mail to ${email} has a link to /${kind}.`);
      return path;
    },
    open: async () => (await site.call('GET', await self.path())).body,
    /** The one press on the link's page. */
    async finish(body?: object, headers = {}) {
      const path = await self.path();
      const as = await signInWithLink((await site.call('POST', `${path}/sign-in`)).body);
      return { as, ...(await site.call('POST', path, { as, body, headers })).body };
    },
  };
  return self;
}
