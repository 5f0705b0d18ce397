import type { Request } from 'express';
import type { Contract } from '../../contracts/contract';
import { CONTRACTS, type Operation } from '../../contracts/operations';
import { Refusal, REFUSAL_STATUS } from '../../domain/refusal';
import { authenticate } from '../auth/authenticate';
import { mustBeOperator } from '../auth/site-standing';
import type { Services } from '../services';
import { identifyClient } from './identify-client';
import { jsonBody, parse, rawBody } from './parse-request';
import { apiLanguage } from './request-language';
import type { Reply, Routes } from './route';

async function findCaller(request: Request, operation: Operation, { auth }: Services) {
  const { caller, writes }: Contract = CONTRACTS[operation];
  if (caller === 'ignored') return null;
  const header = request.get('Authorization');
  if (caller === 'operator') return header ? authenticate(auth, header, true) : null;
  try {
    return await authenticate(auth, header, writes ?? !operation.startsWith('GET'));
  } catch (error) {
    const unknownCaller = error instanceof Refusal && REFUSAL_STATUS[error.code] < 500;
    if (caller === 'optional' && unknownCaller) return null;
    throw error;
  }
}

/** Checks a request against its contract, and hands it to its handler. */
export async function answerRequest(
  request: Request,
  operation: Operation,
  routes: Routes,
  services: Services,
): Promise<Reply> {
  const caller = await findCaller(request, operation, services);
  services.throttle(
    caller ? { kind: 'member', id: caller.uid } : await identifyClient(request, services),
  );
  const contract: Contract = CONTRACTS[operation];
  if (contract.caller === 'operator') await mustBeOperator(services.db, caller);
  const { query, headers, body, upload } = contract;
  const input = {
    caller,
    language: apiLanguage(request),
    params: request.params,
    query: query && parse(query, request.query),
    headers: headers && parse(headers, request.headers),
    body: upload ? rawBody(request) : body && parse(body, jsonBody(request)),
  };
  // The handler's type comes from the very contract that has just parsed its input.
  return routes[operation](input as never, services);
}
