import { createHash } from 'node:crypto';
import type { Account } from './accounts';
import type { Site } from './site';

/** On 9 March at 10:30 UTC, so drawn at `DRAW`. */
export const TURNS = { admission: 'turns', startDate: '2027-03-09', timeZone: 'UTC' };
export const APPROVAL = { ...TURNS, admission: 'approval' };
export const DRAW = '2027-03-07T10:30:00Z';
export const STARTED = '2027-03-09T10:31:00Z';

/** By the manual's recipe, and without the product's code. */
export const lot = (seed: string, uid: string) =>
  createHash('sha256').update(`${seed}:${uid}`).digest('hex');

/** Short ways for an organiser to deal with one group's requests. */
export function gate(site: Site, as: Account, id: string) {
  const call = (method: string, path: string, body?: object) =>
    site.call(method, `/groups/${id}${path}`, { as, body });
  return {
    call,
    edit: (body: object) => call('PATCH', '', body),
    admit: ({ uid }: Account, body?: object) => call('POST', `/attendees/${uid}/admit`, body),
    decline: ({ uid }: Account, body?: object) => call('POST', `/attendees/${uid}/decline`, body),
    answerAll: (verdict: string, people: Account[], message?: string) =>
      call('POST', `/requests/${verdict}`, { userIds: people.map(({ uid }) => uid), message }),
    draw: () => call('POST', '/draw'),
    order: async () => (await call('GET', '/draw')).body,
    /** These people ask, one after the other. */
    async asked(...people: Account[]) {
      for (const person of people) {
        const { status, text } = await site.book(person, id);
        if (status !== 201) throw new Error(`The request was refused: ${text}`);
      }
    },
    statuses: (...people: Account[]) => Promise.all(people.map((one) => site.statusOf(one, id))),
    /** These people in the order of the draw. */
    async ranked(...people: Account[]): Promise<Account[]> {
      const { body } = await call('GET', '/draw');
      return body.people.flatMap(({ userId }) => people.filter(({ uid }) => uid === userId));
    },
  };
}

export const lastMail = (site: Site, account: Account) => site.smtp.mailsTo(account).at(-1).mail;

export const minutesOn = (from: Date, minutes: number) =>
  new Date(from.getTime() + minutes * 60_000);
