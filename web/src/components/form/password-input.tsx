import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formWording } from '@/wording/form';
import { TextInput } from './text-input';

interface Props {
  name: string;
  label: string;
  autoComplete: 'current-password' | 'new-password';
}

export function PasswordInput(props: Props): ReactNode {
  const [shown, setShown] = useState(false);
  const toggle = (
    <InputAdornment position="end">
      <IconButton
        edge="end"
        aria-label={shown ? formWording.hide(props.label) : formWording.show(props.label)}
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff size={20} /> : <Eye size={20} />}
      </IconButton>
    </InputAdornment>
  );
  return <TextInput {...props} type={shown ? 'text' : 'password'} end={toggle} />;
}
