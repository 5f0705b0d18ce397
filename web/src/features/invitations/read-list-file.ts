import { phrase } from '@domain/language/phrase';
import { LIMITS } from '@domain/limits';
import { Refusal } from '@domain/refusal';

export function listTooLarge(): Refusal {
  const megabytes = LIMITS.listBytes / 1024 ** 2;
  return new Refusal('body-too-large', phrase('invitations.file.tooLarge', { megabytes }));
}

/** The text of a file. Throws a Refusal that says what to do if it has none. */
export async function readListFile(file: File): Promise<string> {
  if (file.size > LIMITS.listBytes) throw listTooLarge();
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('invalid-input', phrase('invitations.file.unreadable'));
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('invalid-input', phrase('invitations.refusals.notUtf8'));
  }
}
