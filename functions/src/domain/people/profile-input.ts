import * as z from 'zod';
import { NOT_AN_OBJECT, singleLine, webAddress } from '../input/typed-input';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';

/** The body of `POST /users`. An identity provider may know neither a name nor a photo. */
export const profileInput = z.object(
  {
    displayName: singleLine(phrase('fields.name'), LIMITS.name).nullish(),
    photoURL: webAddress(phrase('fields.photoUrl')).nullish(),
  },
  NOT_AN_OBJECT,
);
