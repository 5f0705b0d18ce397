import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { RADIUS, tint, type Hue } from '@/theme/tokens';

const Pill = styled('span')(({ theme }) => ({
  ...theme.typography.caption,
  display: 'inline-block',
  padding: '3px 10px',
  borderRadius: RADIUS.pill,
  color: theme.vars.palette.text.secondary,
  backgroundColor: theme.vars.palette.action.disabledBackground,
  fontWeight: 600,
  whiteSpace: 'nowrap',
}));

/** A word or two on a tinted pill, which is grey without a hue. */
export function Badge({ hue, children }: { hue?: Hue; children: ReactNode }): ReactNode {
  if (hue === undefined) return <Pill>{children}</Pill>;
  return <Pill style={{ color: tint(hue, 'ink'), background: tint(hue, 'wash') }}>{children}</Pill>;
}
