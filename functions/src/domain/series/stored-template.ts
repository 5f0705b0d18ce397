import * as z from 'zod';
import { groupInput, STORED_CATEGORY, type GroupDetails } from '../groups/group-input';
import { isBlank } from '../input/visible-text';
import { ENGLISH } from '../language/choose-language';

const orElse = (standIn: string) =>
  z.string().transform((text) => (text !== '' && isBlank(text) ? standIn : text));

/** Earlier releases took invisible characters for a required text. */
const requiredTexts = z.looseObject({
  groupName: orElse(ENGLISH.t('stored.untitledGroup')),
  description: orElse('…'),
  location: orElse('…'),
});

const template = groupInput.safeExtend(STORED_CATEGORY);

/** The details in `series/{id}/private/template`, whichever release stored them. */
export function parseTemplate(stored: unknown): GroupDetails {
  return template.parse({ descriptionFormat: 'plain', ...requiredTexts.parse(stored) });
}
