import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';

interface Props {
  name: string;
  label: string;
  hint?: string;
  /** Called when a person switches it. */
  onSwitch?: (on: boolean) => void;
  /** Shown while it is on. */
  children?: ReactNode;
}

/** An on-or-off field of the enclosing Form. */
export function SwitchInput({ name, label, hint, onSwitch, children }: Props): ReactNode {
  const id = useId();
  const { value, onChange } = useController<Record<string, boolean>>({ name }).field;
  const input = { role: 'switch', 'aria-describedby': hint && `${id}-hint` };
  return (
    <div>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: 1 }}>
          <Typography component="label" htmlFor={id} variant="subtitle2">
            {label}
          </Typography>
          {hint && (
            <Typography id={`${id}-hint`} variant="body2" color="textSecondary">
              {hint}
            </Typography>
          )}
        </Box>
        <Switch
          id={id}
          edge="end"
          checked={value}
          onChange={(_, on) => {
            onChange(on);
            onSwitch?.(on);
          }}
          slotProps={{ input }}
        />
      </Box>
      {value && children}
    </div>
  );
}
