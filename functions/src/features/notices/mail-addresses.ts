import { DOCUMENTS } from '../../domain/storage/documents';
import { mailLocaleIn, preferencesSchema, type MailTopic } from '../../domain/notices/preferences';
import type { Services } from '../../platform/services';
import { readAll } from '../../platform/firestore/read-documents';

/** Auth looks up no more accounts at once. */
const ACCOUNTS_PER_CALL = 100;

interface Addressee {
  email: string;
  locale: string;
}

/**
 * The addresses, by uid, of those who can be mailed about a topic. Anyone can sign up with an
 * address that is not theirs, so only verified ones count.
 */
export async function mailAddresses(
  { db, auth, settings }: Services,
  uids: readonly string[],
  topic: MailTopic,
): Promise<Map<string, Addressee>> {
  const addresses = new Map<string, Addressee>();
  if (!settings.smtp) return addresses;

  for (let from = 0; from < uids.length; from += ACCOUNTS_PER_CALL) {
    const some = uids.slice(from, from + ACCOUNTS_PER_CALL).map((uid) => ({ uid }));
    const { users } = await auth.getUsers(some);
    const verified = users.filter((user) => user.emailVerified && !user.disabled);
    const paths = verified.map(({ uid }) => DOCUMENTS.preferences(uid));
    const preferences = await readAll(db, paths);
    verified.forEach(({ uid, email }, index) => {
      const stored = preferences[index]?.data() ?? {};
      const wanted = preferencesSchema.parse(stored)[topic];
      if (email && wanted) addresses.set(uid, { email, locale: mailLocaleIn(stored) });
    });
  }
  return addresses;
}
