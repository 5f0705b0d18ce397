import type { Request } from 'express';
import type * as z from 'zod';
import type { Contract } from '../../contracts/contract';
import { readIssue } from '../../domain/input/issue-message';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import { invalidFields, Refusal, type FieldErrors } from '../../domain/refusal';

/** The value as the schema reads it, or a Refusal that names each field at fault. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;

  const fields: FieldErrors = {};
  for (const { path, message } of parsed.error.issues)
    fields[path.join('.')] ??= readIssue(message);
  throw invalidFields(fields);
}

/** The platform has read the body before the app runs, and keeps its bytes here. */
export function rawBody(request: Request): Buffer {
  return 'rawBody' in request && Buffer.isBuffer(request.rawBody) ? request.rawBody : Buffer.of();
}

/** Some JSON writers escape all but ASCII. Such an escape counts as the two bytes it stands for. */
function unescapedSize(body: Buffer): number {
  return body.toString('latin1').replace(/\\u[\da-f]{4}/gi, '..').length;
}

export function mustFitBodyLimit(
  request: Request,
  { upload, bodyBytes = LIMITS.bodyBytes }: Contract,
): void {
  const body = rawBody(request);
  if (upload) {
    if (body.length <= upload.bytes) return;
    const megabytes = upload.bytes / 1024 ** 2;
    throw new Refusal('body-too-large', phrase('refusals.fileTooLarge', { megabytes }));
  }
  if (body.length <= 3 * bodyBytes && unescapedSize(body) <= bodyBytes) return;
  const kilobytes = bodyBytes / 1024;
  throw new Refusal('body-too-large', phrase('refusals.bodyTooLarge', { kilobytes }));
}

/** The body as JSON, whatever content type it came with. Undefined if there is none. */
export function jsonBody(request: Request): unknown {
  if (rawBody(request).length === 0) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(rawBody(request)));
  } catch {
    throw new Refusal('invalid-input', phrase('input.notAnObject'));
  }
}
