import { ENGLISH } from '../../domain/language/choose-language';
import { caseIdOf, type CaseFacts, type CaseSubject } from '../../domain/moderation/case';
import type { Member } from '../../domain/people/member';
import { idFor } from '../../platform/http/idempotency';
import type { Reply } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { storeMessage } from './store-message';
import type { StoredMessage } from './stored-message';

interface Reporting {
  caller: Member | null;
  headers: Parameters<typeof idFor>[0];
  body: { reason: string };
}

type About = Pick<StoredMessage, 'message' | 'title' | 'url' | 'evidence' | 'ids'>;

/** Stores the report that a request makes, and answers it. */
export async function storeReport(
  services: Services,
  { caller, headers, body }: Reporting,
  { kind, id, ...facts }: CaseSubject & CaseFacts,
  about: About,
): Promise<Reply<{ insertedId: string }>> {
  const insertedId = idFor(headers, [caller?.uid, id, body]);
  const report = {
    ...about,
    ...body,
    caseId: caseIdOf({ kind, id }),
    name: caller?.name ?? ENGLISH.t('stored.reportByVisitor'),
    email: '',
  };
  await storeMessage(services, 'report', insertedId, caller, report, facts);
  return { status: 201, body: { insertedId } };
}
