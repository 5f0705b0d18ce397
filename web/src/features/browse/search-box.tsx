import Button from '@mui/material/Button';
import FormControl from '@mui/material/FormControl';
import IconButton from '@mui/material/IconButton';
import InputAdornment from '@mui/material/InputAdornment';
import InputLabel from '@mui/material/InputLabel';
import OutlinedInput from '@mui/material/OutlinedInput';
import Stack from '@mui/material/Stack';
import { X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { LIMITS } from '@domain/limits';
import { useLanguage } from '@/locales/use-language';

interface Props {
  /** The search in force. */
  search: string;
  onSearch: (search: string) => void;
}

export function SearchBox({ search, onSearch }: Props): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // A draft belongs to the search it was typed over, so Back and Forward replace it.
  const [draft, setDraft] = useState({ over: search, text: search });
  if (draft.over !== search) setDraft({ over: search, text: search });

  // The field is in the server's HTML, and may have been typed in before the app was there.
  useEffect(() => {
    const text = input.current?.value ?? '';
    setDraft((typed) => (typed.text === text ? typed : { ...typed, text }));
  }, []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onSearch(draft.text);
  }

  function clear(): void {
    setDraft({ over: search, text: '' });
    onSearch('');
    input.current?.focus();
  }

  const clearButton = (draft.text || search) && (
    <InputAdornment position="end">
      <IconButton edge="end" aria-label={t('browse.all.clear')} onClick={clear}>
        <X size={18} />
      </IconButton>
    </InputAdornment>
  );

  return (
    <Stack
      component="form"
      role="search"
      direction="row"
      spacing={1}
      onSubmit={submit}
      sx={{ width: { sm: '26rem' } }}
    >
      <FormControl fullWidth>
        <InputLabel htmlFor={id}>{t('browse.all.searchLabel')}</InputLabel>
        <OutlinedInput
          id={id}
          name="search"
          value={draft.text}
          inputRef={input}
          onChange={({ target }) => setDraft({ over: search, text: target.value })}
          endAdornment={clearButton}
          inputProps={{ maxLength: LIMITS.search, enterKeyHint: 'search', dir: 'auto' }}
        />
      </FormControl>
      <Button
        type="submit"
        variant="contained"
        sx={{ flexShrink: 0, alignSelf: 'end', height: 48 }}
      >
        {t('browse.all.search')}
      </Button>
    </Stack>
  );
}
