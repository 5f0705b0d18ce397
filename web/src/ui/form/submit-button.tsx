import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';

export function SubmitButton(props: ButtonProps): ReactNode {
  const { isSubmitting } = useFormState();
  return (
    <Button type="submit" variant="contained" size="large" loading={isSubmitting} {...props} />
  );
}
