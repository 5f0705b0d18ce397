import * as z from 'zod';
import { LIMITS } from '../limits';
import { isBlank, withoutBidiControls } from './visible-text';

/** Schemas that take a value as people type it, and name the field when they cannot. */

const count = (amount: number): string => amount.toLocaleString('en-US');

function string(label: string): z.ZodString {
  return z.string({
    error: ({ input }) => (input == null ? `${label} is required.` : `${label} must be text.`),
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
function bounded(label: string, limit: number, tidy: (text: string) => string): z.ZodString {
  return string(label)
    .overwrite((typed) => tidy(printable(typed).trim()))
    .refine(
      (text) => Array.from(text).length <= limit,
      `${label} can be at most ${count(limit)} characters.`,
    )
    .describe(`At most ${count(limit)} characters.`);
}

const oneLine = (text: string): string =>
  text.replace(/\s+/g, (gap) => (/[\n\t]/.test(gap) ? ' ' : gap));

export function paragraphs(label: string, limit: number): z.ZodString {
  return bounded(label, limit, String);
}

export function singleLine(label: string, limit: number): z.ZodString {
  return bounded(label, limit, oneLine);
}

export function required(
  kind: typeof singleLine | typeof paragraphs,
  label: string,
  limit: number,
): z.ZodString {
  return kind(label, limit).min(1, `${label} is required.`);
}

export function wholeNumber(
  label: string,
  least: number,
  most: number,
): z.ZodType<number, number | string> {
  const wanted = `${label} must be a whole number from ${count(least)} to ${count(most)}.`;
  const error = ({ input }: { input?: unknown }): string =>
    input == null || input === '' ? `${label} is required.` : wanted;
  return z
    .union([z.number(), z.string().regex(/^\s*\d+\s*$/, { error })], { error })
    .transform(Number)
    .refine((value) => Number.isInteger(value) && value >= least && value <= most, wanted)
    .describe(`A whole number from ${count(least)} to ${count(most)}.`);
}

/** Text that `read` turns into its one stored form, or into null if it is not what is `wanted`. */
export function parsedText<Value>(
  label: string,
  wanted: string,
  read: (text: string) => Value | null | undefined,
): z.ZodType<Value, string> {
  return string(label)
    .transform((typed, context) => {
      const text = typed.trim();
      const value = read(text);
      if (value != null) return value;
      context.addIssue(text === '' ? `${label} is required.` : `${label} must be ${wanted}.`);
      return z.NEVER;
    })
    .describe(`${wanted.charAt(0).toUpperCase()}${wanted.slice(1)}.`);
}

const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(\/|$))/i;
const BARE_ADDRESS = /^[^\s/@.:]+(\.[^\s/@.:]+)+(:\d+)?([/?#]\S*)?$/;

function isWebLink(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}

function withScheme(text: string): string {
  return !SCHEME.test(text) && BARE_ADDRESS.test(text) ? `https://${text}` : text;
}

const notALink = (label: string): string => `${label} must be an http(s) address.`;

/** An http(s) address, with or without its scheme, or nothing. */
export function webAddress(label: string): z.ZodString {
  return bounded(label, LIMITS.url, (typed) => withScheme(oneLine(typed))).refine(
    (text) => text === '' || isWebLink(text),
    notALink(label),
  );
}

/** Like a link, but plain text passes: a page shows its own picture for that. */
export function imageAddress(label: string): z.ZodString {
  return bounded(label, LIMITS.url, (typed) =>
    typed.includes('/') ? withScheme(oneLine(typed)) : oneLine(typed),
  ).refine((text) => !SCHEME.test(text) || isWebLink(text), notALink(label));
}

export function email(label: string): z.ZodString {
  return required(singleLine, label, LIMITS.email).regex(
    z.regexes.html5Email,
    `${label} must be an e-mail address, such as name@example.org.`,
  );
}

export const NOT_AN_OBJECT = { error: 'The request body must be a JSON object.' };
