import type { PlainMessageId, Translate } from '@domain/language/messages';

/** A kind of job in words. One that has none is shown as it is stored. */
export function jobName(kind: string, t: Translate): string {
  const id = `admin.jobs.kinds.${kind}`;
  const name = t(id as PlainMessageId);
  return name === id ? kind : name;
}
