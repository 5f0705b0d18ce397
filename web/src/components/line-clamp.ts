import type { CSSObject } from '@mui/material/styles';

/** Styles that cut text off after so many lines. */
export function lineClamp(lines: number): CSSObject {
  return {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
  };
}
