import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

type Props = { label: string; icon: LucideIcon } & ({ to: string } | { onClick: () => void });

/** An icon in a table row, named by its tooltip. */
export function RowAction({ label, icon: Icon, ...target }: Props): ReactNode {
  return (
    <Tooltip title={label}>
      <IconButton {...('to' in target && { component: Link })} {...target}>
        <Icon size={20} />
      </IconButton>
    </Tooltip>
  );
}
