import { randomUUID } from 'node:crypto';
import type { Request } from 'express';
import { logger } from 'firebase-functions/logger';
import * as z from 'zod/mini';
import { phrase } from '../../domain/language/phrase';
import { bookByMailInput, joinByMailInput } from '../../domain/mail-links/mail-link-input';
import { typedSchema, type MailFormState } from '../../domain/pages/mail-form';
import { Refusal, REFUSAL_STATUS } from '../../domain/refusal';
import { identifyClient } from '../../platform/http/identify-client';
import { parse } from '../../platform/http/parse-request';
import { readerLanguage } from '../../platform/http/request-language';
import type { Services } from '../../platform/services';
import { askToBook, askToJoin } from '../mail-links/ask-for-link';

const postedSchema = z.extend(typedSchema, {
  invitation: z.catch(z.string(), ''),
  again: z.catch(z.string(), ''),
});

/** A form has no nesting, so it names each answer `answers.{id}`. */
function withAnswers(body: unknown): object {
  const fields = { ...(body as object | undefined) };
  const answers = Object.entries(fields).flatMap(([name, text]: [string, unknown]) =>
    name.startsWith('answers.') ? [[name.slice('answers.'.length), text] as const] : [],
  );
  return { ...fields, answers: Object.fromEntries(answers) };
}

/** Takes the form of a group's or a club's page from a browser that has not run the app. */
export type AnswerForm = (
  request: Request,
  page: { kind: 'group' | 'club'; id: string },
) => Promise<{ status: number; mailForm: MailFormState }>;

export function answerForm(services: Services): AnswerForm {
  return async (request, { kind, id }) => {
    const { say, locale } = readerLanguage(request);
    const { invitation, again, ...posted } = postedSchema.parse(withAnswers(request.body));
    // The page is cached for everyone, so it cannot come with a key.
    const typed = { ...posted, key: posted.key || randomUUID() };
    try {
      services.throttle(await identifyClient(request, services));
      const sent = await (kind === 'group'
        ? askToBook(services, parse(bookByMailInput, { ...typed, groupId: id }), locale)
        : askToJoin(services, id, parse(joinByMailInput, { ...typed, invitation }), locale));
      return { status: 200, mailForm: { typed, sent: { ...sent, again: again !== '' } } };
    } catch (error) {
      const refusal = error instanceof Refusal ? error : null;
      if (!refusal) logger.error('A form could not be answered.', error);
      const text = say(refusal?.reason ?? phrase('refusals.internal'));
      return {
        status: refusal ? REFUSAL_STATUS[refusal.code] : 500,
        mailForm: { typed, failure: { text, fields: Object.keys(refusal?.fields ?? {}) } },
      };
    }
  };
}
