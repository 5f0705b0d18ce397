import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { Copy, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyLink, shareLink } from '@/lib/share-link';
import { useLanguage } from '@/locales/use-language';

interface Props {
  url: string;
  /** What the share sheet calls it. */
  title: string;
  label: string;
  hint?: string;
  /** Further buttons. */
  children?: ReactNode;
}

export function InvitationLink({ url, title, label, hint, children }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <div>
      <TextField
        fullWidth
        label={label}
        helperText={hint}
        value={url}
        onFocus={(event) => event.target.select()}
        slotProps={{ htmlInput: { readOnly: true } }}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
        <Button
          variant="contained"
          size="small"
          startIcon={<Copy size={18} />}
          onClick={() => void copyLink(url, t)}
        >
          {t('clubs.link.copy')}
        </Button>
        <Button
          variant="outlined"
          size="small"
          startIcon={<Share2 size={18} />}
          onClick={() => void shareLink(title, url, t)}
        >
          {t('clubs.link.share')}
        </Button>
        {children}
      </Box>
    </div>
  );
}
