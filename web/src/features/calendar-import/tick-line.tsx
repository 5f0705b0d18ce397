import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import { Minus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Row } from './api/preview-calendar';
import { canImport } from './fill-in';

export interface Ticks {
  isTicked: (row: Row) => boolean;
  tick: (rows: Row[], ticked: boolean) => void;
}

interface Props {
  rows: Row[];
  ticks: Ticks;
  label: ReactNode;
  /** Below the label. */
  children?: ReactNode;
}

/** One tick for one row or many. */
export function TickLine({ rows, ticks, label, children }: Props): ReactNode {
  const id = useId();
  const usable = rows.filter(canImport);
  const count = usable.filter(ticks.isTicked).length;
  const some = count > 0 && count < usable.length;
  // MUI only draws the mixed state.
  function markMixed(input: HTMLInputElement | null): void {
    if (input) input.indeterminate = some;
  }
  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start' }}>
      <Checkbox
        id={id}
        edge="start"
        icon={usable.length === 0 ? <Minus size={24} /> : undefined}
        checked={count > 0 && !some}
        indeterminate={some}
        disabled={usable.length === 0}
        onChange={(_, checked) => ticks.tick(usable, checked)}
        slotProps={{ input: { ref: markMixed } }}
      />
      <Box sx={{ flex: 1, minWidth: 0, pt: 1.25, overflowWrap: 'anywhere' }}>
        <Box component="label" htmlFor={id} sx={{ display: 'block' }}>
          {label}
        </Box>
        {children}
      </Box>
    </Box>
  );
}
