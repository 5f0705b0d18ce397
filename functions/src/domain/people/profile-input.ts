import * as z from 'zod';
import { LIMITS } from '../limits';
import { singleLine, webAddress, NOT_AN_OBJECT } from '../input/typed-input';

/** The body of `POST /users`. An identity provider may know neither a name nor a photo. */
export const profileInput = z.object(
  {
    displayName: singleLine('Name', LIMITS.name).nullish(),
    photoURL: webAddress('Photo URL').nullish(),
  },
  NOT_AN_OBJECT,
);
