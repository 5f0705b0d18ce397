import type { Services } from '../../functions/src/platform/services';
import { asMember, emailOf, PEOPLE, SAMPLE_PASSWORD } from './people';

/** Points the photos of imported accounts at this run's address. */
export async function adoptSampleAccounts({ auth, settings }: Services): Promise<void> {
  for (const person of PEOPLE) {
    const { uid, photo } = asMember(person, settings.siteUrl);
    await auth.updateUser(uid, { photoURL: photo });
  }
}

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
