import { formatDuration } from './time/format-english';

export const REFUSAL_STATUS = {
  'invalid-input': 400,
  'sign-in-required': 401,
  'account-disabled': 403,
  'not-yours': 403,
  'own-group': 403,
  removed: 403,
  unverified: 403,
  'stale-sign-in': 403,
  'not-found': 404,
  'group-not-found': 404,
  'booking-not-found': 404,
  'group-full': 409,
  'group-over': 409,
  'group-called-off': 409,
  'below-booked': 409,
  'waitlist-full': 409,
  'not-booked': 409,
  'series-full': 409,
  'key-reused': 409,
  'body-too-large': 413,
  'too-many': 429,
  busy: 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** A sentence for each field that is at fault. */
export type FieldErrors = Record<string, string>;

/** A request turned down for a reason that its sender can read. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  readonly fields: FieldErrors | undefined;

  constructor(code: RefusalCode, message: string, fields?: FieldErrors) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

export function invalidField(field: string, message: string): Refusal {
  return new Refusal('invalid-input', message, { [field]: message });
}

export function groupNotFound(): Refusal {
  return new Refusal('group-not-found', 'Group not found');
}

export function busy(): Refusal {
  return new Refusal('busy', 'The site is busy just now. Please try again in a moment.');
}

export class TooMany extends Refusal {
  readonly retryAfterSeconds: number;

  constructor(limit: string, until: Date, now: Date) {
    const seconds = Math.max(1, Math.ceil((until.getTime() - now.getTime()) / 1_000));
    super('too-many', `${limit} Try again in ${formatDuration(Math.ceil(seconds / 60))}.`);
    this.retryAfterSeconds = seconds;
  }
}
