import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { describeFailure, errorCode } from '@/lib/failure';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { FileDrop } from '@/ui/file-drop';
import { focusFallback } from '@/ui/keep-focus';
import { Note } from '@/ui/section';
import { listTooLarge, readListFile } from './read-list-file';

interface Props {
  draft: string;
  onChange: (draft: string) => void;
  /** If it throws, the form says why. */
  onCheck: (draft: string) => Promise<void>;
}

/** A file's text takes over the box, so that its lines can be mended and no older list is sent with it. */
export function ListForm({ draft, onChange, onCheck }: Props): ReactNode {
  const { t, say } = useLanguage();
  const [failure, setFailure] = useState<string>();
  const check = useAction(
    async (file?: File) => {
      setFailure(undefined);
      await onCheck(file ? await readListFile(file) : draft);
    },
    (error) => {
      setFailure(
        say(describeFailure(errorCode(error) === 'body-too-large' ? listTooLarge() : error)),
      );
    },
  );

  return (
    <Stack spacing={2}>
      <Note>{t('invitations.intro')}</Note>
      <TextField
        label={t('invitations.label')}
        placeholder={t('invitations.placeholder')}
        helperText={t('invitations.hint')}
        value={draft}
        onChange={({ target }) => onChange(target.value)}
        fullWidth
        multiline
        // A plain box: MUI's own would lay a long list out again at every key.
        slotProps={{
          input: { inputComponent: 'textarea' },
          htmlInput: { ...focusFallback, rows: 5, spellCheck: false, autoCapitalize: 'none' },
        }}
      />
      <FileDrop
        label={t('invitations.file.label')}
        hint={t('invitations.file.hint')}
        accept=".csv,.tsv,.txt,text/csv,text/plain"
        onFile={check.run}
      />
      {failure && <Alert severity="error">{failure}</Alert>}
      <Button
        variant="contained"
        loading={check.busy}
        onClick={() => check.run()}
        sx={{ alignSelf: { sm: 'start' } }}
      >
        {t('invitations.check')}
      </Button>
    </Stack>
  );
}
