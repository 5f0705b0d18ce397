import { profileContracts } from '../../contracts/profile';
import type { Profile } from '../../platform/auth/profile';
import type { Routes } from '../../platform/http/route';
import { saveProfile } from './save-profile';

export const profileRoutes: Routes<typeof profileContracts> = {
  'POST /users': async ({ caller, body }, services) => {
    // A client that repeats its token's profile may be behind a change that was made elsewhere.
    const wanted = (field: keyof Profile, sent: string | null | undefined) =>
      sent && sent !== caller.inToken[field] ? sent : caller[field];
    const [name, photo] = [wanted('name', body.displayName), wanted('photo', body.photoURL)];
    await saveProfile(services, caller, { name, photo });
    return { body: { displayName: name, photoURL: photo } };
  },
};
