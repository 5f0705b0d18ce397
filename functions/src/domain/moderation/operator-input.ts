import * as z from 'zod';
import { choice, NOT_AN_OBJECT, singleLine } from '../input/typed-input';
import { phrase, verbatim } from '../language/phrase';
import { LIMITS } from '../limits';
import { PUBLISHERS } from './publishing';

/** The form for hiding something, and the body of its route. */
export const hideInput = z.object(
  { note: singleLine(phrase('fields.reason'), LIMITS.reason).default('') },
  NOT_AN_OBJECT,
);

export const settingsInput = z.object(
  { publishers: choice(verbatim('publishers'), phrase('input.wanted.publishers'), PUBLISHERS) },
  NOT_AN_OBJECT,
);
