import * as z from 'zod';
import { issueMessage } from '../input/issue-message';
import { choice, parsedText, required, singleLine, trueOrFalse } from '../input/typed-input';
import { phrase, verbatim, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { QUESTION_KINDS } from './questions';

const isRepeat = (texts: string[], index: number) =>
  texts.slice(0, index).some((one) => one.toLowerCase() === texts[index]?.toLowerCase());

const report = (check: z.RefinementCtx, path: PropertyKey[], fault: Phrase) =>
  check.addIssue({ code: 'custom', path, message: issueMessage(fault) });

const notAList = { error: issueMessage(phrase('input.questions.notAList')) };

const question = z
  .object(
    {
      id: parsedText(verbatim('id'), phrase('input.wanted.questionId'), (text) =>
        /^[a-z\d][\w-]{0,39}$/i.test(text) ? text : null,
      ),
      label: required(singleLine, phrase('fields.question'), LIMITS.questionLabel),
      kind: choice(verbatim('kind'), phrase('input.wanted.questionKind'), QUESTION_KINDS).default(
        'text',
      ),
      options: z
        .array(singleLine(phrase('fields.option'), LIMITS.questionOption), notAList)
        .nullish(),
      required: trueOrFalse(verbatim('required')).default(false),
    },
    notAList,
  )
  .transform(({ options, ...rest }) => ({
    ...rest,
    options: rest.kind === 'choice' ? (options ?? []).filter((one) => one !== '') : [],
  }))
  .superRefine(({ kind, options }, check) => {
    const most = LIMITS.questionOptions;
    if (kind === 'choice' && (options.length === 0 || options.length > most)) {
      report(check, ['options'], phrase('input.questions.optionCount', { most }));
      return;
    }
    const option = options.find((_, index) => isRepeat(options, index));
    if (option) report(check, ['options'], phrase('input.questions.sameOption', { option }));
  });

/** `questions` in the body of `POST /groups`. */
export const questionsInput = z
  .array(question, notAList)
  .max(LIMITS.questions, {
    error: issueMessage(phrase('input.questions.tooMany', { most: LIMITS.questions })),
    abort: true,
  })
  .superRefine((questions, check) => {
    for (const field of ['id', 'label'] as const) {
      const texts = questions.map((one) => one[field]);
      const index = texts.findIndex((_, at) => isRepeat(texts, at));
      if (index >= 0) report(check, [index, field], phrase(`input.questions.same.${field}`));
    }
  });
