import type { Question } from '@domain/groups/questions';
import { singleLine } from '@domain/input/typed-input';
import { phrase } from '@domain/language/phrase';
import { LIMITS } from '@domain/limits';

/** A question as the form holds it. */
export interface QuestionDraft extends Pick<Question, 'label' | 'kind' | 'required'> {
  /** One on each line. */
  options: string;
  /** Null for a new question. */
  stored: Pick<Question, 'id' | 'label'> | null;
  /** For a new or reworded question. It is made ahead, so that a retry sends the same request. */
  freshId: string;
}

export function blankQuestion(): QuestionDraft {
  const freshId = crypto.randomUUID().slice(0, 8);
  return { label: '', kind: 'text', options: '', required: false, stored: null, freshId };
}

export function questionDraftOf({ id, label, kind, options, required }: Question): QuestionDraft {
  const typed = { label, kind, options: options.join('\n'), required };
  return { ...blankQuestion(), ...typed, stored: { id, label } };
}

const wording = singleLine(phrase('fields.question'), LIMITS.questionLabel);

/** New words get a new id, so that an answer typed under the old ones is not taken for theirs. */
export function questionOf(draft: QuestionDraft): Question {
  const { label, kind, options, required, stored, freshId } = draft;
  return {
    id: stored && stored.label === wording.safeParse(label).data ? stored.id : freshId,
    label,
    kind,
    options: kind === 'choice' ? options.split('\n').filter((line) => line.trim() !== '') : [],
    required,
  };
}
