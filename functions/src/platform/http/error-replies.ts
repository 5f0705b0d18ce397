import type { ErrorRequestHandler } from 'express';
import { logger } from 'firebase-functions/logger';
import { phrase } from '../../domain/language/phrase';
import { busy, Refusal, REFUSAL_STATUS, TooMany } from '../../domain/refusal';
import { isTransientError } from '../firestore/errors';
import { apiLanguage } from './request-language';

function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof URIError) {
    return new Refusal('invalid-input', phrase('input.badEscape'));
  }
  return isTransientError(error) ? busy() : null;
}

/** Answers an error in the language that its request asked for. */
export const replyWithError: ErrorRequestHandler = (error: unknown, request, response, next) => {
  if (response.headersSent) {
    next(error);
    return;
  }
  const { t, say } = apiLanguage(request);
  const refusal = asRefusal(error);
  if (!refusal) {
    logger.error('A request failed.', error, { method: request.method });
    response.status(500).json({ error: t('refusals.internal'), code: 'internal' });
    return;
  }
  const { code, reason, fields } = refusal;
  const status = REFUSAL_STATUS[code];
  if (status === 503) response.set('Retry-After', '1');
  if (refusal instanceof TooMany) response.set('Retry-After', String(refusal.retryAfterSeconds));
  if (status === 401) response.set('WWW-Authenticate', 'Bearer');
  const faults = Object.entries(fields ?? {}).map(([name, fault]) => [name, say(fault)] as const);
  response
    .status(status)
    .json({ error: say(reason), code, fields: fields && Object.fromEntries(faults) });
};
