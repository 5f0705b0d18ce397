import type { Account } from './accounts';
import type { Site } from './site';

/** A club, with short ways to act in it through the API. */
export async function startClub(site: Site, owner: Account, fields = {}) {
  const made = await site.call('POST', '/clubs', {
    as: owner,
    body: { name: 'Chess Circle', ...fields },
  });
  if (made.status !== 201) throw new Error(`The club was refused: ${made.text}`);
  const id: string = made.body.insertedId;
  const call = (method: string, path: string, as?: Account, body?: object) =>
    site.call(method, `/clubs/${id}${path}`, { as, body });

  const club = {
    id,
    call,
    read: async (as?: Account) => (await call('GET', '', as)).body,
    roleOf: async (as: Account) => (await club.read(as)).role,
    join: (as: Account, invitation?: string) =>
      call('POST', '/members', as, invitation ? { invitation } : undefined),
    setRole: (who: Account, role: string, as = owner) =>
      call('PATCH', `/members/${who.uid}`, as, { role }),
    remove: (who: Account, as = owner) => call('DELETE', `/members/${who.uid}`, as),
    link: async (role = 'member', reset = false) =>
      (await call('POST', '/invitation-links', owner, { role, reset })).body.invitation as string,
    roster: async (query = '', as = owner) => (await call('GET', `/members${query}`, as)).body,
    write: (text: string, as = owner) => call('POST', '/announcements', as, { text }),
    /** Lets them in and gives them the role. */
    async add(who: Account, role = 'member') {
      await club.join(who);
      const { status, text } = await club.setRole(who, role);
      if (status !== 200) throw new Error(`The role was refused: ${text}`);
    },
    /** On 9 March at 10:30 UTC, unless the changes say otherwise. */
    create: (changes = {}, as = owner) =>
      site.create(as, { clubId: id, startDate: '2027-03-09', timeZone: 'UTC', ...changes }),
  };
  return club;
}

/** What someone has under the bell about clubs, oldest first. */
export async function clubNews(site: Site, account: Account) {
  return (await site.notices(account)).flatMap((notice) => notice.clubNews ?? []);
}

export const mailTexts = (site: Site, account: Account) =>
  site.smtp.mailsTo(account).map(({ mail }) => mail.text);

/** As the door list does it, straight in the database. */
export const tick = (site: Site, groupId: string, { uid }: Account) =>
  site.db.doc(`groups/${groupId}/bookings/${uid}`).update({ checkedInAt: site.now() });

/** Deletes an account as its member would, and lets the jobs run. */
export async function deleteAccountOf(site: Site, account: Account) {
  const time = site.now();
  // The sign-in must be fresh, and it was made by the real clock.
  site.setClock(new Date());
  const { status, text } = await site.call('DELETE', '/me', { as: account });
  if (status !== 200) throw new Error(`The account stayed: ${text}`);
  await site.sweep(time);
}
