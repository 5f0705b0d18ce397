import Autocomplete from '@mui/material/Autocomplete';
import ListItemText from '@mui/material/ListItemText';
import type { SxProps, Theme } from '@mui/material/styles';
import TextField from '@mui/material/TextField';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode, type Ref } from 'react';
import type { City } from '@domain/cities/city';
import { LIMITS } from '@domain/limits';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { TARGET } from '@/theme/tokens';
import { searchCities, useCitySearch } from './api/search-cities';
import { CityListPaper } from './city-list-paper';
import { cityLabel, cityMeant, cityRegion } from './city-text';

type Problem = 'none' | 'failed' | 'unchosen';

export interface CityInputProps {
  label: string;
  value: City | null;
  onChange: (city: City | null) => void;
  /** Told whether the field holds text that is not yet a city, which a form should not submit. */
  onUnchosen?: (unchosen: boolean) => void;
  helperText?: ReactNode;
  error?: boolean;
  autoFocus?: boolean;
  placeholder?: string;
  inputRef?: Ref<HTMLInputElement>;
  sx?: SxProps<Theme>;
}

/** A city, picked as it is typed. Text that is left unpicked becomes its city, or says why not. */
export function CityInput(props: CityInputProps): ReactNode {
  const { label, value, onChange, onUnchosen, helperText, error, sx, ...field } = props;
  const { t, locale } = useLanguage();
  // Null while the field shows its value.
  const [typed, setTyped] = useState<string | null>(null);
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const text = typed?.trim() ?? '';
  const { cities, status } = useCitySearch(text);
  const arrowedTo = useRef<City | null>(null);
  // Counts edits, so that a late reply cannot replace what was typed or chosen since.
  const edits = useRef(0);
  // Nor may it act once the field has gone, or has been given another city.
  useEffect(
    () => () => {
      edits.current++;
    },
    [value?.id],
  );
  const [shownId, setShownId] = useState(value?.id);
  if (value?.id !== shownId) {
    setShownId(value?.id);
    if (value) {
      setTyped(null);
      setProblem(undefined);
    }
  }

  function edit(next: string | null): void {
    edits.current++;
    arrowedTo.current = null;
    setTyped(next);
    setProblem(undefined);
    onUnchosen?.(Boolean(next?.trim()));
  }

  function choose(city: City | null): void {
    edit(null);
    setOpen(false);
    if (city?.id !== value?.id) onChange(city);
  }

  async function settle(pick: (found: City[]) => City | undefined): Promise<void> {
    const started = edits.current;
    const found = status === 'done' ? cities : await searchCities(text).catch(() => null);
    if (edits.current !== started) return;
    const city = found && pick(found);
    if (city) choose(city);
    else if (!found) setProblem('failed');
    else setProblem(found.length > 0 ? 'unchosen' : 'none');
  }

  function onBlur(): void {
    if (typed === null) return;
    if (text === '' || arrowedTo.current) choose(arrowedTo.current);
    else void settle((found) => cityMeant(text, found, browserTimeZone()));
  }

  /** Enter may come before the list does. It must neither submit a form nor pick from an old list. */
  function onKeyDown(event: KeyboardEvent & { defaultMuiPrevented?: boolean }): void {
    if (event.key !== 'Enter' || text === '' || event.nativeEvent.isComposing) return;
    if (open && cities.length > 0 && (status === 'done' || arrowedTo.current)) return;
    event.preventDefault();
    event.defaultMuiPrevented = true;
    void settle((found) => found[0]);
  }

  const listed = open && text !== '';
  const fault = problem && !listed && t(`city.problems.${problem}`);

  return (
    <Autocomplete
      fullWidth
      autoHighlight
      forcePopupIcon={false}
      clearOnBlur={false}
      open={listed}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      options={cities}
      filterOptions={(all) => all}
      value={value}
      inputValue={typed ?? (value ? cityLabel(value, locale) : '')}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      getOptionKey={({ id }) => id}
      getOptionLabel={(city) => cityLabel(city, locale)}
      loading={status === 'loading'}
      loadingText={t('city.loading')}
      noOptionsText={t(`city.problems.${status === 'failed' ? 'failed' : 'none'}`)}
      clearText={t('city.clear')}
      onInputChange={(_, next, reason) => {
        if (reason === 'input') edit(next);
        // Picking the city that it already has, or clearing text alone, is no change of value.
        else if (reason === 'selectOption' || reason === 'clear') edit(null);
      }}
      onChange={(_, city) => choose(city)}
      onHighlightChange={(_, city, reason) => {
        if (reason === 'keyboard') arrowedTo.current = city;
      }}
      onBlur={onBlur}
      onKeyDown={onKeyDown}
      slots={{ paper: CityListPaper }}
      slotProps={{
        listbox: {
          sx: { maxHeight: 'min(18rem, 36vh)', '& .MuiAutocomplete-option': { minHeight: TARGET } },
        },
        clearIndicator: { sx: { visibility: 'visible', width: TARGET, height: TARGET, mr: -1 } },
      }}
      sx={[{ '& .MuiOutlinedInput-root': { py: '5px' } }, ...[sx ?? {}].flat()]}
      renderOption={({ key, ...option }, city) => (
        <li key={key} {...option}>
          <ListItemText primary={city.name} secondary={cityRegion(city, locale)} sx={{ my: 0 }} />
        </li>
      )}
      renderInput={({ slotProps, ...input }) => (
        <TextField
          {...input}
          {...field}
          label={label}
          error={Boolean(fault) || error}
          helperText={fault || helperText}
          slotProps={{
            ...slotProps,
            htmlInput: { ...slotProps.htmlInput, maxLength: LIMITS.search, dir: 'auto' },
            formHelperText: { 'aria-live': 'polite' },
          }}
        />
      )}
    />
  );
}
