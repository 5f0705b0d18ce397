import type { Services } from '../../functions/src/services';
import { asMember, emailOf, PEOPLE, SAMPLE_PASSWORD } from './people';

export async function writeSampleAccounts({ auth, settings }: Services): Promise<void> {
  for (const person of PEOPLE) {
    const { uid, name, photo } = asMember(person, settings.siteUrl);
    await auth.createUser({
      uid,
      displayName: name,
      photoURL: photo,
      email: emailOf(person),
      emailVerified: true,
      password: SAMPLE_PASSWORD,
    });
  }
}
