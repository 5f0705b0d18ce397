import ICAL from 'ical.js';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';

export interface Property {
  /** The TZID, as the file spells it. */
  zoneName: string | undefined;
  /** Whether a RECURRENCE-ID names the later dates too. */
  range: boolean;
  values: string[];
}

/** A VEVENT, or the calendar itself. */
export interface Component {
  /** By their name in lower case. */
  properties: Map<string, Property[]>;
  unreadLine?: string;
}

export function firstValue({ properties }: Component, name: string): string | undefined {
  return properties.get(name)?.[0]?.values[0]?.trim();
}

// Only text is decoded. Dates and rules stay as written, so that a bad one spoils just its entry.
const { icalendar } = ICAL.design;
const DESIGN = { ...icalendar, value: { text: (icalendar.value as { text: unknown }).text } };

type ParsedLine = [
  name: string,
  parameters: { tzid?: string; range?: string },
  type: string,
  ...values: unknown[],
];

function addLine(component: Component, line: string): void {
  try {
    // Exchange does not always quote a zone such as (UTC+01:00) Amsterdam, which has a colon.
    const quoted = line.replace(/^([\w=;-]+;TZID=)(\([^)]*\)[^:;]*)/i, '$1"$2"');
    const [name, { tzid, range }, , ...values] = ICAL.parse.property(quoted, DESIGN) as ParsedLine;
    const earlier = component.properties.get(name) ?? [];
    earlier.push({ zoneName: tzid?.trim(), range: Boolean(range), values: values.map(String) });
    component.properties.set(name, earlier);
  } catch {
    component.unreadLine ??= line;
  }
}

/** Joins the parts of each long line. */
export function unfold(text: string): string {
  // Spaces around a line end have a meaning, unless every line has been given them, as the first then shows.
  const [, indent = '', padding = ''] =
    /([ \t]{0,16})BEGIN:VCALENDAR([ \t]{0,80})$/im.exec(text) ?? [];
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll(`${padding}\n`, '\n')
    .replaceAll(`\n${indent}`, '\n')
    .replace(/\n[ \t]/g, '')
    .replace(/[ \t]{1,16}(?=BEGIN:VCALENDAR)/i, '');
}

/** A calendar's own properties and its events. Throws a Refusal unless it is a whole calendar. */
export function readComponents(text: string): { calendar: Component; events: Component[] } {
  const calendar: Component = { properties: new Map() };
  const events: Component[] = [];
  let [open, whole]: [string[], boolean | null] = [[], null];

  // Line by line, because the library gives up on a whole file for one bad line.
  for (const line of unfold(text).split('\n')) {
    const [, edge, name = ''] =
      /^(BEGIN|END):\s*(\S+)\s*$/.exec(line.slice(0, 40).toUpperCase()) ?? [];
    if (name === 'VCALENDAR') whole = edge === 'END';
    if (edge === 'BEGIN') {
      open = [...open.slice(0, name === 'VEVENT' ? 1 : 2), name];
      if (name === 'VEVENT') events.push({ properties: new Map() });
    } else if (edge === 'END') {
      if (open.includes(name)) open = open.slice(0, open.lastIndexOf(name));
    } else if (line.trim() !== '') {
      const target = { VCALENDAR: calendar, VEVENT: events.at(-1) }[open.at(-1) ?? ''];
      if (target) addLine(target, line.trim());
    }
    if (events.length > LIMITS.calendarEntries) {
      const most = LIMITS.calendarEntries;
      throw new Refusal('invalid-input', phrase('imports.file.tooManyEntries', { most }));
    }
  }
  if (whole) return { calendar, events };
  // UTF-16 passes for UTF-8 with a NUL beside each letter.
  const fault = text.includes('\0') ? 'notUtf8' : whole === null ? 'notACalendar' : 'cutShort';
  throw new Refusal('invalid-input', phrase(`imports.file.${fault}`));
}
