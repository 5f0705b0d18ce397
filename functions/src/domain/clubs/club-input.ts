import * as z from 'zod';
import { cityIdInput } from '../cities/city-input';
import {
  choice,
  NOT_AN_OBJECT,
  paragraphs,
  parsedText,
  required,
  singleLine,
  trueOrFalse,
  webAddress,
} from '../input/typed-input';
import { phrase, verbatim, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { isClubId, JOINING } from './club';
import { MEMBER_ROLES } from './membership';

/** The roles that a link can give. */
export const LINK_ROLES = ['member', 'door', 'organiser'] as const;

export type LinkRole = (typeof LINK_ROLES)[number];

export function clubIdInput(field: Phrase): z.ZodType<string, string> {
  return parsedText(field, phrase('input.wanted.clubId', { most: LIMITS.clubId }), (text) =>
    isClubId(text.toLowerCase()) ? text.toLowerCase() : null,
  );
}

const fields = z.object(
  {
    name: required(singleLine, phrase('fields.clubName'), LIMITS.title),
    description: paragraphs(phrase('fields.description'), LIMITS.description),
    joining: choice(phrase('fields.joining'), phrase('input.wanted.joining'), JOINING),
    imageUrl: webAddress(phrase('fields.imageUrl')),
    cityId: cityIdInput(phrase('fields.cityId')),
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /clubs`. */
export const clubInput = fields.extend({
  id: clubIdInput(phrase('fields.clubAddress')).optional(),
  description: fields.shape.description.default(''),
  joining: fields.shape.joining.default('open'),
  imageUrl: fields.shape.imageUrl.default(''),
  cityId: fields.shape.cityId.default(null),
});

/** The body of `PATCH /clubs/{id}`. */
export const clubPatch = fields.partial();

/** The body of `POST /clubs/{id}/members`, which may be left out. */
export const joinInput = z
  .object(
    { invitation: singleLine(phrase('fields.invitation'), LIMITS.url).optional() },
    NOT_AN_OBJECT,
  )
  .default({});

/** The body of `PATCH /clubs/{id}/members/{uid}`. */
export const membershipPatch = z
  .object(
    {
      role: choice(phrase('fields.role'), phrase('input.wanted.role'), [...MEMBER_ROLES, 'banned']),
      news: trueOrFalse(verbatim('news')).describe('Only for oneself.'),
    },
    NOT_AN_OBJECT,
  )
  .partial();

/** The body of `POST /clubs/{id}/invitation-links`. */
export const invitationLinkInput = z.object(
  {
    role: choice(phrase('fields.role'), phrase('input.wanted.linkRole'), LINK_ROLES).default(
      'member',
    ),
    reset: trueOrFalse(verbatim('reset'))
      .default(false)
      .describe('Voids the earlier links for this role.'),
  },
  NOT_AN_OBJECT,
);

/** The body of `POST /clubs/{id}/announcements`. */
export const clubAnnouncementInput = z.object(
  { text: required(paragraphs, phrase('fields.announcement'), LIMITS.announcement) },
  NOT_AN_OBJECT,
);
