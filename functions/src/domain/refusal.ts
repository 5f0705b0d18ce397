import { phrase, type Phrase } from './language/phrase';
import { durationPhrase } from './time/format-time';

export const REFUSAL_STATUS = {
  'invalid-input': 400,
  'sign-in-required': 401,
  'account-disabled': 403,
  'not-yours': 403,
  'own-group': 403,
  removed: 403,
  banned: 403,
  declined: 403,
  unverified: 403,
  'stale-sign-in': 403,
  'not-found': 404,
  'group-not-found': 404,
  'booking-not-found': 404,
  'club-not-found': 404,
  'id-taken': 409,
  'last-owner': 409,
  'not-a-member': 409,
  'too-many-organisers': 409,
  'roster-too-large': 409,
  'group-full': 409,
  'group-over': 409,
  'group-called-off': 409,
  'below-booked': 409,
  'waitlist-full': 409,
  'requests-full': 409,
  'not-open-yet': 409,
  closed: 409,
  'no-draw': 409,
  'not-booked': 409,
  'booking-changed': 409,
  'series-full': 409,
  'key-reused': 409,
  'no-mail': 409,
  'body-too-large': 413,
  'too-many': 429,
  busy: 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** A sentence for each field that is at fault. */
export type FieldErrors = Record<string, Phrase>;

/** A request turned down for a reason that its sender can read. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  /** Worded only once its reader's language is known. */
  readonly reason: Phrase;
  readonly fields: FieldErrors | undefined;

  constructor(code: RefusalCode, reason: Phrase, fields?: FieldErrors) {
    super(reason.id);
    this.code = code;
    this.reason = reason;
    this.fields = fields;
  }
}

export function invalidField(field: string, reason: Phrase): Refusal {
  return new Refusal('invalid-input', reason, { [field]: reason });
}

/** A fault of the input as a whole is under the empty name. */
export function invalidFields(fields: FieldErrors): Refusal {
  const sentences = Object.values(fields).reduce((first, second) =>
    phrase('refusals.joined', { first, second }),
  );
  return new Refusal('invalid-input', sentences, '' in fields ? undefined : fields);
}

export function groupNotFound(): Refusal {
  return new Refusal('group-not-found', phrase('refusals.noGroup'));
}

export function seriesNotFound(): Refusal {
  return new Refusal('not-found', phrase('refusals.noSeries'));
}

export function clubNotFound(): Refusal {
  return new Refusal('club-not-found', phrase('refusals.club.notFound'));
}

export function banned(): Refusal {
  return new Refusal('banned', phrase('refusals.club.banned'));
}

export function badLink(): Refusal {
  return new Refusal('not-found', phrase('refusals.badLink'));
}

export function bookingNotFound(): Refusal {
  return new Refusal('booking-not-found', phrase('refusals.noBooking'));
}

export function messageNotFound(): Refusal {
  return new Refusal('not-found', phrase('refusals.noMessage'));
}

export function pictureNotFound(): Refusal {
  return new Refusal('not-found', phrase('refusals.noPicture'));
}

export function busy(): Refusal {
  return new Refusal('busy', phrase('refusals.busy'));
}

export class TooMany extends Refusal {
  readonly retryAfterSeconds: number;
  readonly until: Date;

  constructor(limit: Phrase, until: Date, now: Date) {
    const seconds = Math.max(1, Math.ceil((until.getTime() - now.getTime()) / 1_000));
    const wait = durationPhrase(Math.ceil(seconds / 60));
    super('too-many', phrase('refusals.tooMany', { limit, wait }));
    this.retryAfterSeconds = seconds;
    this.until = until;
  }
}
