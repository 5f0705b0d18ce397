import * as z from 'zod';
import { LIMITS } from './limits';
import { line, link, NOT_AN_OBJECT } from './typed-input';

/** The body of `POST /users`. An identity provider may know neither a name nor a photo. */
export const profileInput = z.object(
  { displayName: line('Name', LIMITS.name).nullish(), photoURL: link('Photo URL').nullish() },
  NOT_AN_OBJECT,
);
