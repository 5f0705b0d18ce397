import { DOCUMENTS } from '../../domain/storage/documents';
import { preferencesSchema, type MailTopic } from '../../domain/notices/preferences';
import type { Services } from '../../platform/services';
import { readAll } from '../../platform/firestore/read-documents';

/** Auth looks up no more accounts at once. */
const ACCOUNTS_PER_CALL = 100;

/**
 * The addresses, by uid, of those who can be mailed about a topic. Anyone can sign up with an
 * address that is not theirs, so only verified ones count.
 */
export async function mailAddresses(
  { db, auth, settings }: Services,
  uids: readonly string[],
  topic: MailTopic,
): Promise<Map<string, string>> {
  const addresses = new Map<string, string>();
  if (!settings.smtp) return addresses;

  for (let from = 0; from < uids.length; from += ACCOUNTS_PER_CALL) {
    const some = uids.slice(from, from + ACCOUNTS_PER_CALL).map((uid) => ({ uid }));
    const { users } = await auth.getUsers(some);
    const verified = users.filter((user) => user.emailVerified && !user.disabled);
    const paths = verified.map(({ uid }) => DOCUMENTS.preferences(uid));
    const preferences = await readAll(db, paths);
    verified.forEach(({ uid, email }, index) => {
      const wanted = preferencesSchema.parse(preferences[index]?.data() ?? {})[topic];
      if (email && wanted) addresses.set(uid, email);
    });
  }
  return addresses;
}
