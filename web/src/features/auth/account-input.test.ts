import { expect, it } from 'vitest';
import { readIssue } from '@domain/input/issue-message';
import { ENGLISH } from '@domain/language/choose-language';
import { signUpInput } from './account-input';
import { isStrongPassword } from './password-rules';

const valid = {
  name: 'Ada L',
  url: 'https://example.org/ada.png',
  email: 'ada@example.org',
  password: 'Sketch-42',
  confirmPassword: 'Sketch-42',
};

it.each([
  ['Abcde1!', false],
  ['Abcdef1!', true],
  ['Abcdefghijklmn1!', true],
  ['Abcdefghijklmno1!', false],
  ['abcdef1!', false],
  ['ABCDEF1!', false],
  ['Abcdefg!', false],
  ['Abcdef12', false],
  ['Abcdéf 1', false],
  ['Échecs_1', true],
])('the password %s is strong: %s', (password, strong) => {
  expect(isStrongPassword(password)).toBe(strong);
});

it('takes a name of five characters', () => {
  expect(signUpInput.parse(valid)).toEqual(valid);
});

it.each([
  [{ name: ' Anna ' }, 'Name should be more than 5 characters'],
  [{ url: '' }, 'Photo URL is required.'],
  [{ url: 'a photo' }, 'Photo URL must be an http(s) address.'],
  [{ password: 'weak', confirmPassword: 'weak' }, 'Password must fulfill all requirements.'],
  [{ confirmPassword: 'Sketch-43' }, 'Passwords do not match!'],
])('refuses %o', (change, message) => {
  const [issue] = signUpInput.safeParse({ ...valid, ...change }).error.issues;
  expect(ENGLISH.say(readIssue(issue.message))).toBe(message);
});
