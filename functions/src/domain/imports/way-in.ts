import type { GroupDetails } from '../groups/group-input';

const MEETING_LINK =
  /https:\/\/([\w-]+\.)*(zoom\.us\/(j|my|w)|meet\.google\.com|teams\.(microsoft|live)\.com|meet\.jit\.si|whereby\.com|webex\.com)\/[^\s<>()]*[^\s<>().,;:!?]/i;
const ONLINE =
  /^(online( event)?|en línea|virtual|zoom( meeting)?|google meet|microsoft teams.*)$/i;
const MAP = /^https:\/\/(maps\.|[^/]+\/maps\b|(www\.)?(openstreetmap\.org|osm\.org|w3w\.co)\/)/i;

/** Google and Teams fence in their instructions for joining. */
const FENCED = /^(-::~[:~]+-|_{20,})$[^]*^\1$/m;
const CODE =
  /\b(meeting[ -]id|besprechungs-id|id de (la )?reunión|pass(code|wor[dt])|kenn(code|wort)|zugangscode|(código|clave) de acceso|contraseña|pin)(\s*:|\s+(is|ist|lautet|es)\b)/i;
const INSTRUCTION =
  /zoom\.us\/|zoomcrc\.com|tel\.meet\/|inviting you to a scheduled|^\W*(one tap mobile|dial by your location|join (by sip|by h\.323|instructions|zoom meeting)|zoom-meeting beitreten|(unirse a|entrar a) la reunión (de )?zoom|or dial|learn more about meet)|^\W*\+\d[\d ]{9,}( US\b.*|,,.*)$|^\s*---\s*$/i;

export function findMeetingLink(text: string): string | undefined {
  return MEETING_LINK.exec(text)?.[0];
}

type Venue = Pick<GroupDetails, 'meetingType' | 'location' | 'meetLink'>;

/** A date that has both a place and a link is taken to be in person. */
export function venueOf(written: string, link = ''): Venue {
  const online = (meetLink: string) => ({ meetingType: 'online', location: '', meetLink }) as const;
  const location = findMeetingLink(written)
    ? written
        .replace(new RegExp(`${MEETING_LINK.source}\\S*`, 'i'), '')
        .replace(/^[\s,;:|/-]{1,8}|[\s,;:|/(-]{1,8}$/g, '')
    : written;
  if (ONLINE.test(location) || (location === '' && link)) return online(link);
  if (/^https?:\/\/\S+$/i.test(location) && !MAP.test(location)) return online(link || location);
  return { meetingType: 'location', location, meetLink: '' };
}

/** A description without the sentences that let someone in, and those of them that give a code. */
export function splitWayIn(description: string, link: string): { rest: string; codes: string[] } {
  const number = /\d{9,}/.exec(link)?.[0];
  const letsIn = (sentence: string) =>
    sentence.includes(link) ||
    [MEETING_LINK, CODE, INSTRUCTION].some((pattern) => pattern.test(sentence)) ||
    (number !== undefined && sentence.replaceAll(' ', '').includes(number));
  const sentencesOf = (line: string) => line.split(/(?<=[.!?]) +/);

  const rest = description
    .replace(FENCED, (block) => (letsIn(block) ? '' : block))
    .split('\n')
    .flatMap((line) => {
      const kept = sentencesOf(line).filter((sentence) => !letsIn(sentence));
      return kept.length > 0 ? kept.join(' ') : [];
    })
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const codes = description
    .split('\n')
    .flatMap(sentencesOf)
    .filter((sentence) => CODE.test(sentence));
  return { rest, codes: [...new Set(codes.map((code) => code.trim()))] };
}
