import type { Auth } from 'firebase-admin/auth';
import type { Firestore } from 'firebase-admin/firestore';
import type { Command, Outcome } from '../domain/decide/commands';
import type { Throttle } from './rate-limits/throttle';
import type { Settings } from './settings';

/** Resolves once the command is committed; rejects with its Refusal. */
export type SendCommand = (groupId: string, command: Command) => Promise<Outcome>;

/** Everything outside the process that routes and jobs reach for. */
export interface Services {
  db: Firestore;
  auth: Auth;
  settings: Settings;
  now: () => Date;
  /** For leases, which other processes rely on. `now` may be a clock that a tester has moved. */
  realNow: () => Date;
  /** Changes one group or its bookings. A change to several calls the group writer itself. */
  sendCommand: SendCommand;
  throttle: Throttle;
}
