import * as z from 'zod';
import { issueMessage } from '@domain/input/issue-message';
import { email, required, singleLine, webAddress } from '@domain/input/typed-input';
import { phrase } from '@domain/language/phrase';
import { LIMITS } from '@domain/limits';
import { SITE } from '@domain/site';
import { isStrongPassword } from './password-rules';

export const emailInput = z.object({ email: email(phrase('auth.email')) });

export const newPasswordInput = z
  .object({
    password: z.string().refine(isStrongPassword, issueMessage(phrase('auth.newPassword.tooWeak'))),
    confirmPassword: z.string().min(1, issueMessage(phrase('auth.newPassword.confirmMissing'))),
  })
  .refine(({ password, confirmPassword }) => password === confirmPassword, {
    path: ['confirmPassword'],
    error: issueMessage(phrase('auth.newPassword.mismatch')),
  });

/** Auth judges it, and someone who signs in with Google or by link has none. */
const currentPassword = z.string();

export const changeEmailInput = z.object({
  email: email(phrase('auth.changeEmail.email')),
  currentPassword,
});

export const changePasswordInput = newPasswordInput.safeExtend({ currentPassword });

export const signUpInput = newPasswordInput.safeExtend({
  name: required(singleLine, phrase('auth.signUp.name'), LIMITS.name).min(
    SITE.shortestName,
    issueMessage(phrase('auth.signUp.nameTooShort', { least: SITE.shortestName })),
  ),
  url: required(webAddress, phrase('auth.signUp.photo'), LIMITS.url),
  ...emailInput.shape,
});

export type SignUpDetails = z.output<typeof signUpInput>;
