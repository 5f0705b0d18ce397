import type { ErrorRequestHandler } from 'express';
import { logger } from 'firebase-functions/logger';
import { busy, Refusal, REFUSAL_STATUS, TooMany } from '../../domain/refusal';
import { isTransientError } from '../firestore/errors';

function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof URIError) {
    return new Refusal('invalid-input', 'The address has a percent sign that escapes nothing.');
  }
  return isTransientError(error) ? busy() : null;
}

export const replyWithError: ErrorRequestHandler = (error: unknown, request, response, next) => {
  if (response.headersSent) {
    next(error);
    return;
  }
  const refusal = asRefusal(error);
  if (!refusal) {
    logger.error('A request failed.', error, { method: request.method });
    response.status(500).json({ error: 'Something went wrong on our side.', code: 'internal' });
    return;
  }
  const status = REFUSAL_STATUS[refusal.code];
  if (status === 503) response.set('Retry-After', '1');
  if (refusal instanceof TooMany) response.set('Retry-After', String(refusal.retryAfterSeconds));
  if (status === 401) response.set('WWW-Authenticate', 'Bearer');
  response
    .status(status)
    .json({ error: refusal.message, code: refusal.code, fields: refusal.fields });
};
