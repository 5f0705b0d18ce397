import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

type Props = Pick<ButtonProps, 'variant' | 'size' | 'fullWidth' | 'startIcon' | 'sx' | 'children'> &
  Pick<LinkProps, 'to' | 'state'>;

export function LinkButton(props: Props): ReactNode {
  return <Button component={Link} variant="contained" {...props} />;
}
