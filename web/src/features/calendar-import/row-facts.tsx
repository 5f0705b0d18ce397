import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { isOldPage } from '@domain/imports/old-page';
import type { Language } from '@domain/language/language';
import { MINUTE } from '@domain/time/instant';
import { Note } from '@/ui/section';
import type { Row } from './api/preview-calendar';
import { daysOf } from './fill-in';

/** "Tue, Mar 9, 2027, 7:00 PM – 9:00 PM (Berlin time)" */
export function whenOf(row: Row, { t, format }: Language): string {
  const { startsAt, timeZone, durationMinutes } = row;
  if (startsAt === null) return t('calendarImport.row.noDate');
  const start = new Date(startsAt);
  const date = format.date(start, timeZone);
  if (row.allDay) return t('calendarImport.row.allDay', { date, days: daysOf(row) });
  const hours = format.span(start, new Date(+start + durationMinutes * MINUTE), timeZone);
  return t('calendarImport.row.when', { date, hours, zone: format.zone(timeZone) });
}

export function whereOf({ meetingType, location, meetLink }: Row, { t }: Language): string {
  if (meetingType === 'location') return location;
  return meetLink && !isOldPage(meetLink) ? meetLink : t('calendarImport.row.online');
}

/** What there is to say of a row apart from when and where it is, and what is wrong with it. */
export function factsOf(row: Row, { t }: Language): string[] {
  return [
    row.calledOff && !row.groupId ? t('calendarImport.row.calledOff') : '',
    row.groupId ? t(`calendarImport.row.${row.calledOff ? 'stillOn' : 'existing'}`) : '',
    row.private && !row.groupId ? t('calendarImport.row.private') : '',
    ...row.notes,
  ].filter(Boolean);
}

export function Facts({ facts, problem }: { facts: string[]; problem?: string }): ReactNode {
  return (
    <>
      {[...new Set(facts)].filter(Boolean).map((fact) => (
        <Note key={fact}>{fact}</Note>
      ))}
      {problem && (
        <Typography variant="body2" color="error">
          {problem}
        </Typography>
      )}
    </>
  );
}
