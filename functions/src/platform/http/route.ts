import type * as z from 'zod';
import type { Success } from '../../contracts/contract';
import {
  CONTRACTS,
  type ContractOf,
  type Operation,
  type ParamsOf,
  type ReplyOf,
} from '../../contracts/operations';
import type { Language } from '../../domain/language/language';
import type { Caller } from '../auth/authenticate';
import type { Services } from '../services';

interface Callers {
  required: Caller;
  operator: Caller;
  optional: Caller | null;
  ignored: null;
}

export interface Reply<Body = unknown> {
  status?: Success;
  body: Body;
  headers?: Record<string, string>;
  /** The cursor of a list's next page. */
  next?: string | undefined;
}

type Parsed<Op extends Operation, Part extends string> =
  ContractOf<Op> extends Record<Part, infer Schema extends z.ZodType>
    ? z.output<Schema>
    : undefined;

/** It gets a known caller, and input that its contract has parsed. */
type Handler<Op extends Operation> = (
  input: {
    caller: Callers[ContractOf<Op>['caller']];
    language: Language;
    params: ParamsOf<Op>;
    query: Parsed<Op, 'query'>;
    headers: Parsed<Op, 'headers'>;
    body: ContractOf<Op> extends { upload: object } ? Buffer : Parsed<Op, 'body'>;
  },
  services: Services,
) => Promise<Reply<ReplyOf<Op>>> | Reply<ReplyOf<Op>>;

/** A handler for each of these contracts. */
export type Routes<Some = typeof CONTRACTS> = { [Op in keyof Some & Operation]: Handler<Op> };

/** The two halves of an operation's name, with the method as Express and OpenAPI spell it. */
export function methodAndPath(operation: string): ['get' | 'post' | 'patch' | 'delete', string] {
  const [method = '', path = ''] = operation.split(' ');
  return [method.toLowerCase() as 'get', path];
}
