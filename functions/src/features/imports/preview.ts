import type { ReplyOf } from '../../contracts/operations';
import type { PreviewRow } from '../../domain/imports/preview-row';
import type { Language } from '../../domain/language/language';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import type { Comparison } from './compare-with-club';

/** Of the processor's time, which a busy machine does not stretch. Reading the rest takes less. */
const REPEATS_MICROSECONDS = 500_000;

function toText(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('invalid-input', phrase('imports.file.notUtf8'));
  }
}

export async function readCalendarFile(
  bytes: Buffer,
  options: { from: string | Date; timeZone: string | undefined },
): Promise<PreviewRow[]> {
  // Its libraries are not needed at start-up.
  const { previewCalendar } = await import('../../domain/imports/preview-calendar');
  const { unfold } = await import('../../domain/imports/calendar-lines');
  // Folds go first, because a line may be folded in the middle of a character (RFC 5545).
  const text = toText(Buffer.from(unfold(bytes.toString('latin1')), 'latin1'));
  const start = process.cpuUsage();
  const hasTime = () => process.cpuUsage(start).user < REPEATS_MICROSECONDS;
  return previewCalendar(text, { ...options, hasTime });
}

export function toRowReply(
  { details, startsAt, rhythmDate, series, notes, problem, ...rest }: PreviewRow,
  { twin, similar, seriesId }: Comparison,
  { say, t, format }: Language,
): ReplyOf<'POST /imports/calendar'>[number] {
  const elsewhen = twin && +twin.startsAt !== startsAt?.getTime() ? twin : similar;
  const when = elsewhen && format.moment(elsewhen.startsAt, details.timeZone);
  const compared = when ? [t(`imports.note.${twin ? 'otherTime' : 'similar'}`, { when })] : [];
  return {
    ...details,
    ...rest,
    startsAt: startsAt?.toISOString() ?? null,
    series: series && { ...series, id: seriesId },
    notes: [...notes.map(say), ...compared],
    problem: problem && say(problem),
    groupId: twin?.id,
    similarId: similar?.id,
  };
}
