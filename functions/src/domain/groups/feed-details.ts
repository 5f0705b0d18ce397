import * as z from 'zod/mini';
import { RHYTHMS, type Series } from '../series/series';
import { rhythmDateOf } from '../series/series-dates';
import { groupSchema, type Group } from './group';

/** The property of an entry that has what iCalendar cannot say, so that a feed imports back unchanged. */
export const FEED_PROPERTY = 'X-PASTIME-GROUP';

/** All of these are public. */
export const FEED_FIELDS = {
  category: true,
  descriptionFormat: true,
  imageUrl: true,
  cover: true,
  meetingType: true,
  cityId: true,
  timeZone: true,
  maxMembers: true,
  maxGuests: true,
  verifiedOnly: true,
  minMembers: true,
  decideHoursBefore: true,
  reconfirmHoursBefore: true,
  admission: true,
  drawHoursBefore: true,
  opensHoursBefore: true,
  questions: true,
  price: true,
  showGoing: true,
  conversationClosed: true,
  visibility: true,
} as const;

const feedDetailsSchema = z.extend(z.pick(groupSchema, { ...FEED_FIELDS, seriesId: true }), {
  /** With its marks, if it has any. */
  description: z.optional(z.string()),
  rhythm: z.optional(
    z.object({ every: z.enum(RHYTHMS), last: z.boolean(), rhythmDate: z.iso.date() }),
  ),
});

export type FeedDetails = z.infer<typeof feedDetailsSchema>;

/** Encoded, because calendar programs disagree on how an unknown property is escaped. */
export function writeFeedDetails(group: Group, series?: Series): string {
  const description = group.formatted ? group.description : undefined;
  const meeting = series?.meetings.find(({ id }) => id === group.id);
  const rhythm = series &&
    meeting && { ...series, rhythmDate: rhythmDateOf(series, meeting, group.startDate) };
  const json = JSON.stringify(feedDetailsSchema.parse({ ...group, description, rhythm }));
  return btoa(String.fromCharCode(...new TextEncoder().encode(json)));
}

/** Null for the entry of another program, or one that has been spoilt. */
export function readFeedDetails(text: string): FeedDetails | null {
  if (text === '') return null;
  try {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    return feedDetailsSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}
