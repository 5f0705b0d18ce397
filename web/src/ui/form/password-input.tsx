import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import TextField from '@mui/material/TextField';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { useErrorText } from './use-error-text';

interface Props {
  name: string;
  label: string;
  autoComplete: 'current-password' | 'new-password';
  /** What a password manager may generate, in the syntax of the `passwordrules` attribute. */
  rules?: string;
}

export function PasswordInput({ name, label, autoComplete, rules }: Props): ReactNode {
  const { t } = useLanguage();
  const [shown, setShown] = useState(false);
  const { field, fieldState } = useController<Record<string, string>>({ name });
  const errorText = useErrorText(fieldState.error);
  const { ref, ...binding } = field;
  const toggle = (
    <InputAdornment position="end">
      <IconButton
        edge="end"
        aria-label={t(shown ? 'form.hide' : 'form.show', { label: label.toLowerCase() })}
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff size={20} /> : <Eye size={20} />}
      </IconButton>
    </InputAdornment>
  );
  return (
    <TextField
      {...binding}
      inputRef={ref}
      label={label}
      type={shown ? 'text' : 'password'}
      autoComplete={autoComplete}
      fullWidth
      error={fieldState.invalid}
      helperText={errorText}
      slotProps={{
        input: { endAdornment: toggle },
        htmlInput: { 'aria-required': true, passwordrules: rules },
      }}
    />
  );
}
