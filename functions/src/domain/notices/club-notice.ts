import * as z from 'zod/mini';
import { clubUrl } from '../clubs/club';
import { CLUB_ROLES, isAtLeast, isMember, type Membership } from '../clubs/membership';
import { groupSchema, isUpcoming, type Group } from '../groups/group';
import { groupUrl, manageUrl } from '../groups/group-urls';
import { givenFields } from './general-notice';

export const datedSchema = z.pick(groupSchema, {
  id: true,
  groupName: true,
  startsAt: true,
  timeZone: true,
});

const newDateSchema = z.extend(datedSchema, { laterIds: z.array(z.string()) });

export type NewDate = z.infer<typeof newDateSchema>;

/** Those of these groups that are still to come, soonest first, with each series once. */
export function toNewDates(groups: readonly Group[], now: Date): NewDate[] {
  const firsts = new Map<string, NewDate>();
  const coming = groups.filter((group) => isUpcoming(group, now));
  for (const group of coming.sort((one, other) => +one.startsAt - +other.startsAt)) {
    const key = group.seriesId ?? group.id;
    const first = firsts.get(key);
    if (first) first.laterIds.push(group.id);
    else firsts.set(key, { ...datedSchema.parse(group), laterIds: [] });
  }
  return [...firsts.values()];
}

export function countDates(dates: readonly NewDate[]): number {
  return dates.reduce((sum, { laterIds }) => sum + 1 + laterIds.length, 0);
}

const count = z._default(z.number(), 0);

/** What people did in one day: to one group or, without one, to the club itself. */
const activitySchema = z.object({
  kind: z.literal('activity'),
  group: z.nullable(datedSchema),
  booked: count,
  waitlisted: count,
  cancelled: count,
  removed: count,
  applied: count,
});

export type Activity = z.infer<typeof activitySchema>;

export const DEEDS = ['booked', 'waitlisted', 'cancelled', 'removed', 'applied'] as const;

const role = z.nullable(z.enum(CLUB_ROLES));

export const clubContentSchema = z.object({
  club: z.object({ id: z.string(), name: z.string() }),
  clubNews: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('new-dates'),
      /** A series is there once, by its first new date and the ids of the others. */
      dates: z.array(newDateSchema),
      /** Dates beyond those. */
      more: z.number(),
    }),
    z.object({ kind: z.literal('announcement'), text: z.string() }),
    z.object({ kind: z.literal('role'), from: role, to: role }),
    z.object({ kind: z.literal('deleted') }),
    activitySchema,
  ]),
});

export type ClubContent = z.infer<typeof clubContentSchema>;

export type ClubNews = ClubContent['clubNews'];

/** A notice about the reader's club. Its mail is checked against their membership when it is sent. */
export const clubNoticeSchema = z.extend(clubContentSchema, givenFields);

export type ClubNotice = z.infer<typeof clubNoticeSchema>;

export function clubNoticePath({ club, clubNews: news }: ClubContent): string {
  if (news.kind === 'deleted') return '/clubs';
  if (news.kind === 'activity') {
    return news.group ? manageUrl('', news.group.id) : `/dashboard/clubs/${club.id}`;
  }
  const [only, second] = news.kind === 'new-dates' ? news.dates : [];
  return only?.laterIds.length === 0 && !second ? groupUrl('', only.id) : clubUrl('', club.id);
}

/** Whether this is still news for someone whose membership is now this. */
export function isStillFor(news: ClubNews, membership: Membership | null): boolean {
  const current = membership?.role ?? null;
  switch (news.kind) {
    case 'new-dates':
    case 'announcement':
      return isMember(current) && membership?.news === true;
    case 'role':
      return current === news.to;
    case 'activity':
      return isAtLeast(current, 'organiser');
    case 'deleted':
      return true;
  }
}
