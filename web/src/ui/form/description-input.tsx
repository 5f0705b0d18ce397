import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import { Bold, Eye, EyeOff, Link2, List } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { MARKS, markUp, type Mark } from './marks';
import { TextInput } from './text-input';
import { TypedDescription, type SavedDescription } from './typed-description';

const ICONS = { bold: Bold, list: List, link: Link2 };

const TOOLBAR = { display: 'flex', width: '100%', mt: 1, mx: -1, boxSizing: 'content-box' };

function PreviewPanel({ saved }: { saved: SavedDescription }): ReactNode {
  const { t } = useLanguage();
  const typed = useWatch<SavedDescription, 'description'>({ name: 'description' });
  return (
    <Box
      component="section"
      aria-label={t('description.previewOf')}
      sx={{
        mt: 1.5,
        p: 2,
        border: HAIRLINE,
        borderRadius: RADIUS.control,
        bgcolor: 'background.default',
      }}
    >
      {typed.trim() === '' ? (
        <Typography color="textSecondary">{t('description.empty')}</Typography>
      ) : (
        <TypedDescription typed={typed} saved={saved} />
      )}
    </Box>
  );
}

interface Props {
  label: string;
  saved: SavedDescription;
  optional?: boolean;
}

/** The `description` of the enclosing Form, with buttons for its marks and a preview. */
export function DescriptionInput({ label, saved, optional }: Props): ReactNode {
  const { t } = useLanguage();
  const frame = useRef<HTMLDivElement>(null);
  const [previewing, setPreviewing] = useState(false);

  function apply(mark: Mark): void {
    const area = frame.current?.querySelector('textarea');
    if (!area) return;
    const { value, selectionStart, selectionEnd } = area;
    const edit = markUp(
      mark,
      value,
      [selectionStart, selectionEnd],
      t(`description.samples.${mark}`),
    );
    area.focus();
    area.setSelectionRange(...edit.range);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing newer can be undone with Ctrl+Z.
    document.execCommand('insertText', false, edit.insert);
    area.setSelectionRange(...edit.select);
  }

  const toolbar = (
    <Box sx={TOOLBAR}>
      {MARKS.map((mark) => {
        const Icon = ICONS[mark];
        return (
          <Tooltip
            key={mark}
            title={t(`description.marks.${mark}`)}
            placement="top"
            disableInteractive
          >
            <IconButton onClick={() => apply(mark)}>
              <Icon size={18} />
            </IconButton>
          </Tooltip>
        );
      })}
      <Button
        size="small"
        aria-expanded={previewing}
        startIcon={previewing ? <EyeOff size={18} /> : <Eye size={18} />}
        onClick={() => setPreviewing(!previewing)}
        sx={{ ml: 'auto', mr: -2, whiteSpace: 'nowrap' }}
      >
        {t('description.preview')}
      </Button>
    </Box>
  );

  return (
    <Box ref={frame} sx={{ '&& .MuiInputBase-multiline': { flexWrap: 'wrap', pb: 0.5 } }}>
      <TextInput
        name="description"
        label={label}
        hint={t('description.hint')}
        optional={optional}
        multiline
        minRows={3}
        end={toolbar}
      />
      {previewing && <PreviewPanel saved={saved} />}
    </Box>
  );
}
