import Button from '@mui/material/Button';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useLanguage } from '@/locales/use-language';

interface Props {
  text: string;
  label: string;
  /** What the toast says. */
  done: string;
  disabled?: boolean;
}

/** For text that stands in a field beside it. */
export function CopyButton({ text, label, done, disabled }: Props): ReactNode {
  const { t } = useLanguage();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(done, { id: 'copied' });
    } catch {
      toast.error(t('clubShare.notCopied'), { id: 'copied' });
    }
  }

  return (
    <Button
      variant="contained"
      size="small"
      startIcon={<Copy size={18} />}
      disabled={disabled}
      onClick={() => void copy()}
      sx={{ justifySelf: 'start' }}
    >
      {label}
    </Button>
  );
}
