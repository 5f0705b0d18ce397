import Button from '@mui/material/Button';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { shareLink } from '@/lib/share-link';
import { useLanguage } from '@/locales/use-language';

interface Props {
  title: string;
  path: string;
  children: string;
}

export function ShareButton({ title, path, children }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Button
      variant="outlined"
      size="small"
      startIcon={<Share2 size={18} />}
      onClick={() => void shareLink(title, location.origin + path, t)}
    >
      {children}
    </Button>
  );
}
