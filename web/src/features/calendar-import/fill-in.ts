import * as z from 'zod';
import { VISIBILITIES, type Group } from '@domain/groups/group';
import { groupPatch } from '@domain/groups/group-input';
import { isOldPage } from '@domain/imports/old-page';
import { addIssues, readIssue } from '@domain/input/issue-message';
import { phrase } from '@domain/language/phrase';
import type { Row } from './api/preview-calendar';
import type { Dates } from './api/start-import';

/** What the organiser gives once, for the dates that lack it. */
export interface FillIn {
  category: string;
  maxMembers: string;
  /** A location, or the link of an online meeting. */
  place: string;
  meetLink: string;
  /** For whole days. */
  time: string;
  endTime: string;
  timeZone: string;
  visibility: Group['visibility'];
}

const LACKS = {
  category: (row: Row) => !row.category,
  maxMembers: (row: Row) => !row.maxMembers,
  place: (row: Row) => row.meetingType === 'location' && !row.location,
  meetLink: (row: Row) =>
    row.meetingType === 'online' && (!row.meetLink || isOldPage(row.meetLink)),
  time: (row: Row) => row.allDay,
};

/** How many of these rows lack it. */
export function lacking(rows: Row[], field: keyof typeof LACKS): number {
  return rows.filter(LACKS[field]).length;
}

export function canImport({ problem, calledOff, groupId }: Row): boolean {
  return !problem && !calledOff && !groupId;
}

/** Whether it is ticked at first. */
export function isWanted(row: Row): boolean {
  return !row.private && !row.similarId;
}

const isLink = (place: string) => /^\s*https?:\/\/\S+\s*$/i.test(place);

/** Checks, as the server will, those fields that the rows need. */
export function fillInSchema(rows: Row[]): z.ZodType<FillIn, FillIn> {
  return z.custom<FillIn>().superRefine((typed, check) => {
    const { shape } = groupPatch;
    const fields = [
      ['category', 'category', shape.category],
      ['maxMembers', 'maxMembers', shape.maxMembers],
      ['place', 'place', isLink(typed.place) ? shape.meetLink : shape.location],
      ['meetLink', 'meetLink', shape.meetLink],
      ['time', 'time', shape.time],
      ['endTime', 'time', shape.time],
    ] as const;
    for (const [name, lack, schema] of fields) {
      if (lacking(rows, lack) === 0) continue;
      const fault = schema.safeParse(typed[name]).error?.issues[0];
      if (typed[name].trim() === '')
        addIssues({ [name]: phrase(`calendarImport.missing.${lack}`) }, check);
      else if (fault) addIssues({ [name]: readIssue(fault.message) }, check);
    }
  });
}

const DAY_MINUTES = 24 * 60;
const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

/** How many days a row of whole days spans. */
export function daysOf({ durationMinutes }: Row): number {
  return Math.max(1, Math.round(durationMinutes / DAY_MINUTES));
}

/** From the start on its first day to the end on its last. */
function hoursOf(row: Row, { time, endTime }: FillIn) {
  const minutes = (daysOf(row) - 1) * DAY_MINUTES + minutesOf(endTime) - minutesOf(time);
  return { time, durationMinutes: minutes > 0 ? minutes : minutes + DAY_MINUTES };
}

function venueOf(row: Row, { place, meetLink }: FillIn, cityId: string | null) {
  if (row.meetingType === 'online')
    return { meetLink: LACKS.meetLink(row) ? meetLink : row.meetLink };
  if (!row.location && isLink(place)) return { meetingType: 'online', meetLink: place } as const;
  return {
    location: row.location || place,
    cityId: row.cityId === undefined ? cityId : row.cityId,
  };
}

/** The rows as they are imported. `cityId` is the club's. */
export function toDates(rows: Row[], typed: FillIn, cityId: string | null): Dates {
  return rows.map((row) => {
    const { notes, startsAt, allDay, zoneAssumed, private: isPrivate, ...fields } = row;
    const audiences = [typed.visibility, row.visibility, isPrivate && 'members'];
    return {
      ...fields,
      category: row.category ?? typed.category,
      maxMembers: row.maxMembers ?? typed.maxMembers,
      visibility: VISIBILITIES.findLast((one) => audiences.includes(one)),
      ...venueOf(row, typed, cityId),
      ...(allDay && hoursOf(row, typed)),
    };
  });
}
