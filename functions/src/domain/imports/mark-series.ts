import { groupBy } from '../group-by';
import { LIMITS } from '../limits';
import { firstValue } from './calendar-lines';
import type { EntryText } from './entry-text';
import { findRhythm } from './find-rhythm';
import { importKey } from './import-key';
import type { Occurrence } from './occurrences';
import type { PreviewRow } from './preview-row';

/** A row, with what it was made from. */
export interface Listed {
  occurrence: Occurrence;
  text: EntryText;
  row: PreviewRow;
}

function ruleOf({ occurrence: { entry } }: Listed): string {
  return (entry.main && firstValue(entry.main, 'rrule')?.toUpperCase()) ?? '';
}

/** What the dates of one series have in common. */
function familyOf(listed: Listed): string {
  const { occurrence, text, row } = listed;
  if (text.own) return text.own.seriesId ?? row.key;
  const { groupName, time = '' } = row.details;
  if (!occurrence.planned) return `${groupName.toLowerCase()} ${time}`;
  // Tuesdays and Thursdays are two series.
  const weekday = ruleOf(listed).includes('WEEKLY') ? new Date(row.rhythmDate).getUTCDay() : '';
  return `${occurrence.entry.id} ${weekday}`;
}

function markFamily(name: string, family: Listed[]): void {
  const [first] = family;
  // Two entries of one name that are a week apart may be chance.
  if (!first || family.length < ((first.occurrence.planned ?? first.text.own) ? 2 : 3)) return;
  const rule = ruleOf(first);
  const rhythm = findRhythm(
    family.map(({ row }) => row.rhythmDate),
    rule.includes('-1'),
  );
  // Every four weeks, or each 15th, can look like one weekday of each month for a while.
  const byWeekday = rule === '' || (rule.includes('MONTHLY') && rule.includes('BYDAY'));
  if (!rhythm || (rhythm.every === 'month' && !byWeekday)) return;

  const { every, last, dates } = rhythm;
  for (const [at, { row }] of family.filter(({ row }) => dates.has(row.rhythmDate)).entries()) {
    const key = importKey(name, every, String(Math.floor(at / LIMITS.meetingsAhead)));
    row.series = { key, every, last, rhythmDate: row.rhythmDate };
  }
}

/** Gives `series` to the rows that keep one of our rhythms, unless their file has said it. */
export function markSeries(listed: Listed[]): void {
  const open = listed.filter(({ row }) => !row.problem && !row.series);
  const families = groupBy(open, (one) => `${familyOf(one)} ${String(one.row.private)}`);
  for (const [name, family] of families) markFamily(name, family);
}
