import { compile } from 'html-to-text';
import { FEED_PROPERTY, readFeedDetails, type FeedDetails } from '../groups/feed-details';
import type { GroupDetails } from '../groups/group-input';
import { phrase, type Phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { firstValue, type Component } from './calendar-lines';

/** What an event says of itself, apart from when it is. */
export interface EntryText {
  details: Pick<
    GroupDetails,
    'groupName' | 'description' | 'meetingType' | 'location' | 'meetLink'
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

const MEETING_LINK =
  /https:\/\/([\w-]+\.)*(zoom\.us\/(j|my|w)|meet\.google\.com|teams\.(microsoft|live)\.com|meet\.jit\.si|whereby\.com|webex\.com)\/[^\s<>()]+/i;
const LINK_PROPERTIES = ['conference', 'x-google-conference', 'x-microsoft-skypeteamsmeetingurl'];
/** Google and Teams fence in their instructions for joining. */
const JOINING_BLOCK = /^(-::~[:~]+-|_{20,})$[^]*^\1$/m;
const JOINING_LINE =
  /^\s*(meeting id|passcode|password|pin|or dial|more phone numbers|learn more about meet|join zoom meeting)\b/i;
const ONLINE = /^(online( event)?|virtual|zoom|google meet|microsoft teams( meeting)?)$/i;
const CALLED_OFF = /^cancell?ed: /i;

/** A description is public, and the way into an online meeting is only for those with a place. */
function withoutWayIn(description: string, link: string): string {
  return description
    .replace(JOINING_BLOCK, (block) => (block.includes(link) ? '' : block))
    .split('\n')
    .filter((line) => !line.includes(link) && !MEETING_LINK.test(line) && !JOINING_LINE.test(line))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function venueOf(location: string, link: string | undefined) {
  const online = (meetLink: string) => ({ meetingType: 'online', location: '', meetLink }) as const;
  const hasLink = MEETING_LINK.exec(location)?.[0];
  if (hasLink) return online(hasLink);
  if (/^https?:\/\/\S+$/i.test(location)) return online(link ?? location);
  if (ONLINE.test(location) || (location === '' && link)) return online(link ?? '');
  return { meetingType: 'location', location, meetLink: '' } as const;
}

/** `main` is the repeating event, which says what a change to one of its dates leaves out. */
export function readText(event: Component, main: Component | null): EntryText {
  const value = (name: string) => firstValue(event, name) ?? (main && firstValue(main, name)) ?? '';
  const notes: Phrase[] = [];
  function fitted(text: string, field: 'groupName' | 'description' | 'location', limit: number) {
    const characters = Array.from(text.slice(0, READ_CHARACTERS));
    if (characters.length <= limit) return text;
    notes.push(phrase('imports.note.shortened', { field: phrase(`fields.${field}`), limit }));
    return `${characters.slice(0, limit - 1).join('')}…`;
  }

  const own = readFeedDetails(value(FEED_PROPERTY.toLowerCase()));
  const statuses = [event, main].map((one) => one && firstValue(one, 'status')?.toUpperCase());
  const calledOff = statuses.includes('CANCELLED') || (!own && CALLED_OFF.test(value('summary')));
  const groupName = fitted(
    calledOff ? value('summary').replace(CALLED_OFF, '') : value('summary'),
    'groupName',
    LIMITS.title,
  );

  const written = value('description').slice(0, READ_CHARACTERS);
  let text = !own && HTML.test(written) ? htmlToText(written).trim() : written;
  // A feed ends each description with the address of the page that is being left.
  if (value('url') && text.endsWith(`\n${value('url')}`))
    text = text.slice(0, -value('url').length).trim();
  const link = own
    ? undefined
    : (LINK_PROPERTIES.map(value).find(Boolean) ?? MEETING_LINK.exec(text)?.[0]);
  const venue =
    own?.meetingType === 'location'
      ? { ...venueOf('', undefined), location: value('location') }
      : venueOf(value('location'), link);
  const wayIn = link ?? venue.meetLink;
  if (wayIn && text.includes(wayIn)) {
    text = withoutWayIn(text, wayIn);
    notes.push(phrase('imports.note.linkRemoved'));
  }
  if (event.unreadLine)
    notes.push(phrase('imports.note.unreadLine', { line: event.unreadLine.slice(0, 60) }));

  const description =
    fitted(own?.description ?? text, 'description', LIMITS.description) || groupName;
  const location = fitted(venue.location, 'location', LIMITS.location);
  const isPrivate = ['PRIVATE', 'CONFIDENTIAL'].includes(value('class').toUpperCase());
  return {
    details: { ...venue, groupName, description, location },
    own,
    calledOff,
    private: isPrivate,
    notes,
  };
}
