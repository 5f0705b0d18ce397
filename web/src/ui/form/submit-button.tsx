import Button, { type ButtonProps } from '@mui/material/Button';
import { use, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { HoldContext } from './hold-submit';

export function SubmitButton(props: ButtonProps): ReactNode {
  const { isSubmitting } = useFormState();
  const held = Boolean(use(HoldContext)?.reason);
  return (
    <Button
      type="submit"
      variant="contained"
      size="large"
      loading={isSubmitting}
      {...props}
      disabled={held || props.disabled}
    />
  );
}
