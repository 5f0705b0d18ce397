import { compile } from 'html-to-text';
import { FEED_PROPERTY, readFeedDetails, type FeedDetails } from '../groups/feed-details';
import type { GroupDetails } from '../groups/group-input';
import { CATALOGS } from '../language/catalogs';
import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { firstValue, type Component } from './calendar-lines';
import { isOldPage } from './old-page';
import { findMeetingLink, splitWayIn, venueOf } from './way-in';

/** What an event says of itself, apart from when it is. */
export interface EntryText {
  details: Pick<
    GroupDetails,
    'groupName' | 'description' | 'meetingType' | 'location' | 'meetLink' | 'arrivalNote'
  >;
  /** What a feed of this program adds. */
  own: FeedDetails | null;
  calledOff: boolean;
  private: boolean;
  notes: Phrase[];
}

const HTML =
  /<\/?(a|b|br|div|em|h\d|html|i|li|ol|p|span|strong|u|ul)(\s[^<>]*|\/)?>|&(amp|nbsp|quot|#\d+);/i;

const htmlToText = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 30 },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['(', ')'] } },
    { selector: 'img', format: 'skip' },
    { selector: 'ul', options: { itemPrefix: '- ' } },
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: 'paragraph' })),
  ],
});

/** Room for markup around a description of the greatest length. */
const READ_CHARACTERS = 4 * LIMITS.description;

const LINK_PROPERTIES = ['conference', 'x-google-conference', 'x-microsoft-skypeteamsmeetingurl'];
const CALLED_OFF = /^cancell?ed: /i;

/** Without what marks it as called off, which our own calendars say in their reader's language. */
function unmarkedTitle(title: string): string {
  for (const { calendarFile } of Object.values(CATALOGS)) {
    const [mark] = calendarFile.title.cancelled.split('{name}');
    if (mark && title.startsWith(mark)) return title.slice(mark.length);
  }
  return title.replace(CALLED_OFF, '');
}

/** As text, and without the address of the page that is being left. */
function plainText(written: string, page: string): string {
  // An address in angle brackets is no tag.
  const text = HTML.test(written)
    ? htmlToText(written.replace(/<(?=https?:|[\w.+-]+@)/g, '&lt;')).trim()
    : written;
  const body = page && text.endsWith(`\n${page}`) ? text.slice(0, -page.length) : text;
  return body.replace(/^Get up-to-date information at: \S+/, '').trim();
}

/** A description is public, so how to join online moves to the arrival note, which is not. */
function readPlace(value: (name: string) => string) {
  const text = plainText(value('description').slice(0, READ_CHARACTERS), value('url'));
  const location = value('location').slice(0, READ_CHARACTERS);
  const link =
    findMeetingLink(location) ?? LINK_PROPERTIES.map(value).find(Boolean) ?? findMeetingLink(text);
  const venue = venueOf(location, link);
  const wayIn = link ?? venue.meetLink;
  if (!wayIn || isOldPage(wayIn))
    return { ...venue, description: text, arrivalNote: '', moved: false };
  const { rest, codes } = splitWayIn(text, wayIn);
  const arrivalNote = [...(venue.meetLink ? [] : [wayIn]), ...codes].join('\n');
  return { ...venue, description: rest, arrivalNote, moved: rest !== text || arrivalNote !== '' };
}

/** Nothing is guessed for an entry of this program, whose feeds have no meeting links. */
function ownPlace(own: FeedDetails, value: (name: string) => string) {
  const { meetingType } = own;
  const text = value('description');
  const page = `\n${value('url')}`;
  const description =
    own.description ?? (text.endsWith(page) ? text.slice(0, -page.length).trim() : text);
  const location = meetingType === 'online' ? '' : value('location');
  return { meetingType, location, meetLink: '', description, arrivalNote: '', moved: false };
}

/** `main` is the repeating event, which says what a change to one of its dates leaves out. */
export function readText(event: Component, main: Component | null): EntryText {
  const value = (name: string) => firstValue(event, name) ?? (main && firstValue(main, name)) ?? '';
  const notes: Phrase[] = [];
  function fitted(
    text: string,
    field: 'groupName' | 'description' | 'location' | 'arrivalNote',
    limit: number,
  ) {
    const characters = Array.from(text.slice(0, READ_CHARACTERS));
    if (characters.length <= limit) return text;
    notes.push(phrase('imports.note.shortened', { field: phrase(`fields.${field}`), limit }));
    return `${characters.slice(0, limit - 1).join('')}…`;
  }

  const own = readFeedDetails(value(FEED_PROPERTY.toLowerCase()));
  const statuses = [event, main].map((one) => one && firstValue(one, 'status')?.toUpperCase());
  const [title, unmarked] = [value('summary'), unmarkedTitle(value('summary'))];
  const calledOff = statuses.includes('CANCELLED') || (!own && unmarked !== title);
  const groupName = fitted(calledOff ? unmarked : title, 'groupName', LIMITS.title);

  const { moved, ...place } = own ? ownPlace(own, value) : readPlace(value);
  if (moved) notes.push(phrase('imports.note.linkMoved'));
  if (event.unreadLine)
    notes.push(phrase('imports.note.unreadLine', { line: event.unreadLine.slice(0, 60) }));

  const description = fitted(place.description, 'description', LIMITS.description) || groupName;
  const location = fitted(place.location, 'location', LIMITS.location);
  const arrivalNote = fitted(place.arrivalNote, 'arrivalNote', LIMITS.arrivalNote);
  const isPrivate = ['PRIVATE', 'CONFIDENTIAL'].includes(value('class').toUpperCase());
  return {
    details: { ...place, groupName, description, location, arrivalNote },
    own,
    calledOff,
    private: isPrivate,
    notes,
  };
}
