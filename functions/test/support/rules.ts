import { readFileSync } from 'node:fs';
import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import { setLogLevel, type Firestore } from 'firebase/firestore';
import { afterAll } from 'vitest';

/** A database under the real rules, with a browser for each of these uids. `visitor` is signed out. */
export async function startRules(projectId: string, uids: string[]) {
  setLogLevel('silent');
  const rules = readFileSync(new URL('../../../firestore.rules', import.meta.url), 'utf8');
  const env = await initializeTestEnvironment({ projectId, firestore: { rules } });
  afterAll(() => env.cleanup());
  const databases = uids.map((uid) =>
    (uid === 'visitor' ? env.unauthenticatedContext() : env.authenticatedContext(uid)).firestore(),
  );

  return {
    store: (documents: Record<string, object>) =>
      env.withSecurityRulesDisabled(async (admin) => {
        const db = admin.firestore();
        const writes = db.batch();
        for (const [path, data] of Object.entries(documents)) writes.set(db.doc(path), data);
        await writes.commit();
      }),

    /** Those whom the rules let do this. */
    async whoMay(act: (db: Firestore) => Promise<unknown>) {
      const allowed = await Promise.all(
        databases.map((db) =>
          act(db as unknown as Firestore).then(
            () => true,
            (error) => (error.code === 'permission-denied' ? false : Promise.reject(error)),
          ),
        ),
      );
      return uids.filter((_, index) => allowed[index]);
    },
  };
}
