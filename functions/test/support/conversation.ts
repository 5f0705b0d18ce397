import type { Account } from './accounts';
import type { Site } from './site';

/** Short ways to act in a group's conversation through the API. */
export function conversationOf(site: Site, groupId: string) {
  const path = `/groups/${groupId}/messages`;
  const send = (as: Account, text: string, more = {}, headers = {}) =>
    site.call('POST', path, { as, body: { text, ...more }, headers });
  const read = async (as: Account) => (await site.call('GET', path, { as })).body.reverse();
  return {
    path,
    send,
    /** Oldest first. */
    read,
    texts: async (as: Account) => (await read(as)).map(({ text }) => text),
    async say(as: Account, text: string, more = {}): Promise<string> {
      const answer = await send(as, text, more);
      if (answer.status !== 201) throw new Error(`The message was refused: ${answer.text}`);
      return answer.body.insertedId;
    },
    remove: (as: Account, id: string) => site.call('DELETE', `${path}/${id}`, { as }),
    report: (as: Account, id: string) =>
      site.call('POST', `${path}/${id}/reports`, { as, body: { reason: 'Rude' } }),
  };
}
