import type { CSSObject } from '@mui/material/styles';

/** Styles that cut text off after so many lines. */
export function lineClamp(lines: number): CSSObject {
  return {
    display: '-webkit-box',
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clamp works only with it
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
  };
}
