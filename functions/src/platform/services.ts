import { getAuth, type Auth } from 'firebase-admin/auth';
import type { Firestore } from 'firebase-admin/firestore';
import { throttlePerMinute, type Throttle } from './rate-limits/throttle';
import { commitCommands } from '../features/group-writer/commit-commands';
import { sharingTransactions, type SendCommand } from '../features/group-writer/share-transactions';
import { readSettings, type Settings } from './settings';
import { database, defaultApp } from './firestore/database';

/** Everything outside the process that routes and jobs reach for. */
export interface Services {
  db: Firestore;
  auth: Auth;
  settings: Settings;
  now: () => Date;
  /** For leases, which other processes rely on. `now` may be a clock that a tester has moved. */
  realNow: () => Date;
  /** The only way to change a group or its bookings. */
  send: SendCommand;
  throttle: Throttle;
}

export function createServices(given: Partial<Omit<Services, 'send' | 'throttle'>> = {}): Services {
  const {
    db = database(),
    auth = getAuth(defaultApp()),
    settings = readSettings(process.env),
    now = () => new Date(),
    realNow = () => new Date(),
  } = given;
  const send = sharingTransactions((groupId, commands) =>
    commitCommands(db, groupId, commands, now),
  );
  return { db, auth, settings, now, realNow, send, throttle: throttlePerMinute(now) };
}
