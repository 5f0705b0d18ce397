import type { CSSObject } from '@mui/material/styles';
import { FLOATING_SHADOW } from '@/theme/tokens';

/** Styles for a card that leads somewhere: it lifts, and all of it presses the one link inside. */
export const linkCard = {
  position: 'relative',
  transition: 'translate 200ms, box-shadow 200ms',
  '@media (hover: hover)': { '&:hover': { translate: '0 -3px', boxShadow: FLOATING_SHADOW } },
  '& a': { position: 'static' },
  '& a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
} satisfies CSSObject;
