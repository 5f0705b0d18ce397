import type * as z from 'zod';
import { accountContracts } from './account';
import { attendeeContracts } from './attendees';
import { bookingContracts } from './bookings';
import { calendarContracts } from './calendar';
import { cancelLinkContracts } from './cancel-link';
import { clubContracts } from './clubs';
import { contactContracts } from './contact';
import { conversationContracts } from './conversation';
import { discoverContracts } from './discover';
import { goingContracts } from './going';
import { groupListContracts } from './group-lists';
import { groupContracts } from './groups';
import { healthContracts } from './health';
import { importContracts } from './imports';
import { invitationContracts } from './invitations';
import { clubExportContracts } from './club-export';
import { mailLinkContracts } from './mail-links';
import { memberContracts } from './members';
import { moderationContracts } from './moderation';
import { noticeContracts } from './notices';
import { overviewContracts } from './overview';
import { pictureContracts } from './pictures';
import { profileContracts } from './profile';
import { seriesContracts } from './series';
import { siteContracts } from './site';
import { stillComingContracts } from './still-coming';
import { admissionContracts } from './admission';

/** Lists first, so that /groups/featured is not taken for a group's id. */
export const CONTRACTS = {
  ...groupListContracts,
  ...groupContracts,
  ...discoverContracts,
  ...bookingContracts,
  ...attendeeContracts,
  ...admissionContracts,
  ...goingContracts,
  ...conversationContracts,
  ...pictureContracts,
  ...seriesContracts,
  ...clubContracts,
  ...memberContracts,
  ...importContracts,
  ...invitationContracts,
  ...clubExportContracts,
  ...mailLinkContracts,
  ...calendarContracts,
  ...noticeContracts,
  ...stillComingContracts,
  ...cancelLinkContracts,
  ...overviewContracts,
  ...profileContracts,
  ...accountContracts,
  ...contactContracts,
  ...moderationContracts,
  ...healthContracts,
  ...siteContracts,
};

/** A route's name everywhere: its method and path, such as `GET /groups/{id}`. */
export type Operation = keyof typeof CONTRACTS;

export type ContractOf<Op extends Operation> = (typeof CONTRACTS)[Op];

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

export type ParamsOf<Op extends Operation> = Record<ParamNames<Op>, string>;

/** A part of a request may be left out if all of its fields may. */
type Part<Name extends string, Value> = object extends Value
  ? Partial<Record<Name, Value>>
  : Record<Name, Value>;

type Sent<Op extends Operation, Name extends string> =
  ContractOf<Op> extends Record<Name, infer Schema extends z.ZodType>
    ? Name extends 'body'
      ? Record<Name, z.input<Schema>>
      : Part<Name, z.input<Schema>>
    : Partial<Record<Name, never>>;

/** What a client sends. A part that the route does not take is a type error. */
export type RequestOf<Op extends Operation> = ([ParamNames<Op>] extends [never]
  ? { params?: never }
  : { params: ParamsOf<Op> }) &
  Sent<Op, 'query'> &
  Sent<Op, 'headers'> &
  Sent<Op, 'body'>;

export type ReplyOf<Op extends Operation> = z.output<ContractOf<Op>['reply']>;
