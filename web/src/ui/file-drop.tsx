import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { FileUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { RADIUS } from '@/theme/tokens';
import { useDroppedFile } from './use-dropped-file';

interface Props {
  /** Of the button that opens the file chooser. */
  label: string;
  hint: string;
  accept: string;
  busy?: boolean;
  onFile: (file: File) => void;
}

/** Takes one file, chosen or dropped anywhere on the page. So only one may show at a time. */
export function FileDrop({ label, hint, accept, busy = false, onFile }: Props): ReactNode {
  const zone = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const hovering = useDroppedFile(zone, onFile);
  return (
    <Box
      ref={zone}
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1,
        p: 2.5,
        textAlign: 'center',
        border: '2px dashed',
        borderColor: hovering ? 'primary.main' : 'divider',
        borderRadius: RADIUS.control,
        bgcolor: hovering ? 'action.hover' : undefined,
      }}
    >
      <Button
        variant="outlined"
        startIcon={<FileUp size={18} />}
        loading={busy}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      <Typography variant="body2" color="textSecondary">
        {hint}
      </Typography>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or the same file, saved again, could not be chosen.
          target.value = '';
        }}
      />
    </Box>
  );
}
