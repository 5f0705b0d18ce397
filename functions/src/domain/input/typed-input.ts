import * as z from 'zod';
import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { issueMessage } from './issue-message';
import { isBlank, withoutBidiControls } from './visible-text';

/** Schemas that take a value as people type it, and name the field when they cannot. */

/** For the descriptions that OpenAPI shows to programmers. */
const count = (amount: number): string => amount.toLocaleString('en-US');

const missing = (field: Phrase) => issueMessage(phrase('input.required', { field }));

function string(field: Phrase): z.ZodString {
  const notText = issueMessage(phrase('input.notText', { field }));
  return z.string({
    error: ({ input }) => (input == null ? missing(field) : notText),
  });
}

/**
 * Without control characters or half a surrogate pair, which Firestore cannot store.
 * What would show nothing is nothing.
 */
function printable(typed: string): string {
  const text = typed.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '');
  return isBlank(text) ? '' : withoutBidiControls(text);
}

/** The limit is on the text as it is stored, so what is stored always passes again. */
function bounded(field: Phrase, limit: number, tidy: (text: string) => string): z.ZodString {
  return string(field)
    .overwrite((typed) => tidy(printable(typed).trim()))
    .refine(
      (text) => Array.from(text).length <= limit,
      issueMessage(phrase('input.tooLong', { field, limit })),
    )
    .describe(`At most ${count(limit)} characters.`);
}

const oneLine = (text: string): string =>
  text.replace(/\s+/g, (gap) => (/[\n\t]/.test(gap) ? ' ' : gap));

export function paragraphs(field: Phrase, limit: number): z.ZodString {
  return bounded(field, limit, String);
}

export function singleLine(field: Phrase, limit: number): z.ZodString {
  return bounded(field, limit, oneLine);
}

export function required(
  kind: typeof singleLine | typeof paragraphs,
  field: Phrase,
  limit: number,
): z.ZodString {
  return kind(field, limit).min(1, missing(field));
}

export function wholeNumber(
  field: Phrase,
  least: number,
  most: number,
): z.ZodType<number, number | string> {
  const wanted = issueMessage(phrase('input.notWholeNumber', { field, least, most }));
  const error = ({ input }: { input?: unknown }): string =>
    input == null || input === '' ? missing(field) : wanted;
  return z
    .union([z.number(), z.string().regex(/^\s*\d+\s*$/, { error })], { error })
    .transform(Number)
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, wanted)
    .describe(`A whole number from ${count(least)} to ${count(most)}.`);
}

/** Text that `read` turns into its one stored form, or into null if it is not what is `wanted`. */
export function parsedText<Value>(
  field: Phrase,
  wanted: Phrase,
  read: (text: string) => Value | null | undefined,
): z.ZodType<Value, string> {
  return string(field)
    .transform((typed, context) => {
      const text = typed.trim();
      const value = read(text);
      if (value != null) return value;
      const unwanted = issueMessage(phrase('input.notAsWanted', { field, wanted }));
      context.addIssue(text === '' ? missing(field) : unwanted);
      return z.NEVER;
    })
    .describe(issueMessage(wanted));
}

/** One of a few words, in any letter case. */
export function choice<const Word extends string>(
  field: Phrase,
  wanted: Phrase,
  words: readonly Word[],
): z.ZodType<Word, Word> {
  const read = (text: string) => words.find((word) => word === text.toLowerCase());
  return parsedText(field, wanted, read) as z.ZodType<Word, Word>;
}

export function trueOrFalse(field: Phrase): z.ZodBoolean {
  return z.boolean({ error: issueMessage(phrase('input.notBoolean', { field })) });
}

const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(\/|$))/i;
const BARE_ADDRESS = /^[^\s/@.:]+(\.[^\s/@.:]+)+(:\d+)?([/?#]\S*)?$/;

function isWebLink(text: string): boolean {
  // Safari has no `URL.canParse` before 17.
  try {
    return /^https?:\/\/\S+$/i.test(text) && Boolean(new URL(text));
  } catch {
    return false;
  }
}

function withScheme(text: string): string {
  return !SCHEME.test(text) && BARE_ADDRESS.test(text) ? `https://${text}` : text;
}

const notALink = (field: Phrase) => issueMessage(phrase('input.notWebAddress', { field }));

/** An http(s) address, with or without its scheme, or nothing. */
export function webAddress(field: Phrase): z.ZodString {
  return bounded(field, LIMITS.url, (typed) => withScheme(oneLine(typed))).refine(
    (text) => text === '' || isWebLink(text),
    notALink(field),
  );
}

/** Like a link, but plain text passes: a page shows its own picture for that. */
export function imageAddress(field: Phrase): z.ZodString {
  return bounded(field, LIMITS.url, (typed) =>
    typed.includes('/') ? withScheme(oneLine(typed)) : oneLine(typed),
  ).refine((text) => !SCHEME.test(text) || isWebLink(text), notALink(field));
}

export function email(field: Phrase): z.ZodString {
  return required(singleLine, field, LIMITS.email).regex(
    z.regexes.html5Email,
    issueMessage(phrase('input.notEmail', { field })),
  );
}

export const NOT_AN_OBJECT = { error: issueMessage(phrase('input.notAnObject')) };
