import TextField, { type TextFieldProps } from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useErrorText } from './use-error-text';

export interface TextInputProps extends Pick<
  TextFieldProps,
  'type' | 'autoComplete' | 'autoFocus' | 'placeholder' | 'multiline' | 'rows' | 'minRows'
> {
  name: string;
  label: string;
  /** Shown below the field, until an error takes its place. */
  hint?: string;
  optional?: boolean;
  readOnly?: boolean;
  inputMode?: 'numeric' | 'url';
  end?: ReactNode;
  /** `<option>` elements, which make the field a native select. */
  children?: ReactNode;
}

/** A field of the enclosing Form. */
export function TextInput(props: TextInputProps): ReactNode {
  const { name, hint, optional, readOnly, inputMode, end, ...rest } = props;
  const { field, fieldState } = useController<Record<string, string>>({ name });
  const errorText = useErrorText(fieldState.error);
  const { ref, ...binding } = field;
  const select = rest.children !== undefined;
  const prose = !select && !inputMode && rest.type === undefined;

  return (
    <TextField
      {...rest}
      {...binding}
      inputRef={ref}
      select={select}
      fullWidth
      error={fieldState.invalid}
      helperText={errorText ?? hint}
      slotProps={{
        select: { native: true },
        input: { readOnly, endAdornment: end },
        htmlInput: { inputMode, 'aria-required': !optional, dir: prose ? 'auto' : undefined },
      }}
    />
  );
}
