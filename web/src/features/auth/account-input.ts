import * as z from 'zod';
import { LIMITS } from '@domain/limits';
import { email, required, singleLine, webAddress } from '@domain/input/typed-input';
import { authWording } from '@/wording/auth';
import { isStrongPassword } from './password-rules';

const { changeEmail, newPassword, signUp } = authWording;
const SHORTEST_NAME = 5;

export const emailInput = z.object({ email: email(authWording.email) });

export const newPasswordInput = z
  .object({
    password: z.string().refine(isStrongPassword, newPassword.tooWeak),
    confirmPassword: z.string().min(1, newPassword.confirmMissing),
  })
  .refine(({ password, confirmPassword }) => password === confirmPassword, {
    path: ['confirmPassword'],
    error: newPassword.mismatch,
  });

/** Auth judges it, and someone who signs in with Google has none. */
const currentPassword = z.string();

export const changeEmailInput = z.object({ email: email(changeEmail.email), currentPassword });

export const changePasswordInput = newPasswordInput.safeExtend({ currentPassword });

export const signUpInput = newPasswordInput.safeExtend({
  name: required(singleLine, signUp.name, LIMITS.name).min(SHORTEST_NAME, signUp.nameTooShort),
  url: required(webAddress, signUp.photo, LIMITS.url),
  ...emailInput.shape,
});

export type SignUpDetails = z.output<typeof signUpInput>;
