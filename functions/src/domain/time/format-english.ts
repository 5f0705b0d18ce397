import { ENGLISH } from '../language/choose-language';

/** For code that does not take its reader's language yet. */
export const {
  date: formatDate,
  time: formatTime,
  zone: formatZone,
  moment: formatMoment,
  tile: formatTile,
  span: formatSpan,
  duration: formatDuration,
} = ENGLISH.format;
