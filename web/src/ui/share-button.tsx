import Button from '@mui/material/Button';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { shareLink } from '@/lib/share-link';

interface Props {
  title: string;
  path: string;
  children: string;
}

export function ShareButton({ title, path, children }: Props): ReactNode {
  return (
    <Button
      variant="outlined"
      size="small"
      startIcon={<Share2 size={18} />}
      onClick={() => void shareLink(title, location.origin + path)}
    >
      {children}
    </Button>
  );
}
