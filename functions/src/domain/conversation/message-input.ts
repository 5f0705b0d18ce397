import * as z from 'zod';
import { NOT_AN_OBJECT, paragraphs, parsedText, required, trueOrFalse } from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';

/** Whether text from a request could name a message. */
export function isMessageId(text: string): boolean {
  return /^[A-Za-z\d-]{1,64}$/.test(text);
}

/** The body of `POST /groups/{id}/messages`. */
export const messageInput = z.object(
  {
    text: required(paragraphs, phrase('fields.message'), LIMITS.groupMessage),
    private: trueOrFalse(verbatim('private'))
      .default(false)
      .describe('Only for the organisers and me. Every reply to a private message is private.'),
    replyTo: parsedText(verbatim('replyTo'), phrase('input.wanted.messageId'), (text) =>
      isMessageId(text) ? text : null,
    )
      .nullable()
      .default(null),
  },
  NOT_AN_OBJECT,
);

export type MessageInput = z.output<typeof messageInput>;
