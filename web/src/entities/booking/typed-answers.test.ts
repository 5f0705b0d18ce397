import { expect, it } from 'vitest';
import type { Question } from '@domain/groups/questions';
import { answerFaults } from './answer-faults';
import { byQuestionId, outdatedAnswers, overlaid, withWording } from './typed-answers';

const diet: Question = {
  id: 'diet',
  label: 'Any allergies?',
  kind: 'text',
  options: [],
  required: false,
};
const level: Question = {
  id: 'level',
  label: 'Level',
  kind: 'choice',
  options: ['New', 'Old'],
  required: true,
};
const typed = withWording([diet, level], { diet: ' Nuts ', level: 'New' });

it('sends what was typed under the questions as they stand', () => {
  expect(byQuestionId([diet, level], typed)).toEqual({ diet: 'Nuts', level: 'New' });
  expect(outdatedAnswers([diet, level], typed)).toEqual([]);
});

it('sends nothing under a new wording or for an option that has gone, and keeps both to show', () => {
  const changed = [
    { ...diet, label: 'Favourite snack?' },
    { ...level, options: ['Old'] },
  ];
  expect(byQuestionId(changed, typed)).toEqual({ diet: '', level: '' });
  expect(outdatedAnswers(changed, typed)).toEqual(typed);
});

it('lets an emptied field take a stored answer back', () => {
  const emptied = overlaid(typed, [{ label: diet.label, text: '' }]);
  expect(byQuestionId([diet, level], emptied)).toEqual({ diet: '', level: 'New' });
});

it('names each field at fault, in the order of the questions', () => {
  const faults = (text: string, choice: string) =>
    Object.keys(answerFaults([diet, level], { diet: text, level: choice }));
  expect(faults('🥜'.repeat(500), 'New')).toEqual([]);
  expect(faults('x'.repeat(501), '')).toEqual(['answers.diet', 'answers.level']);
});
