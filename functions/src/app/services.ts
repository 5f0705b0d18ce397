import { getAuth } from 'firebase-admin/auth';
import { commitCommands } from '../features/group-writer/commit-commands';
import { sharingTransactions } from '../features/group-writer/share-transactions';
import { database, defaultApp } from '../platform/firestore/database';
import { throttlePerMinute } from '../platform/rate-limits/throttle';
import type { Services } from '../platform/services';
import { readSettings } from '../platform/settings';

export function createServices(
  given: Partial<Omit<Services, 'sendCommand' | 'throttle'>> = {},
): Services {
  const {
    db = database(),
    auth = getAuth(defaultApp()),
    settings = readSettings(process.env),
    now = () => new Date(),
    realNow = () => new Date(),
  } = given;
  const sendCommand = sharingTransactions((groupId, commands, mayBeFull) =>
    commitCommands(db, groupId, commands, now, mayBeFull),
  );
  return {
    db,
    auth,
    settings,
    now,
    realNow,
    sendCommand,
    throttle: throttlePerMinute(now),
  };
}
