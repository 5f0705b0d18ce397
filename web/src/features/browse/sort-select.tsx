import FormControl from '@mui/material/FormControl';
import InputLabel from '@mui/material/InputLabel';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import { useId, type ReactNode } from 'react';
import { SORTS, type Browsing } from '@domain/groups/browsing';
import { useLanguage } from '@/locales/use-language';

interface Props {
  sort: Browsing['sort'];
  onSort: (sort: Browsing['sort']) => void;
}

/** Not a TextField, which would bring its menus along to a page that must open fast. */
export function SortSelect({ sort, onSort }: Props): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  return (
    <FormControl sx={{ width: { sm: 200 } }}>
      <InputLabel htmlFor={id}>{t('browse.all.sortLabel')}</InputLabel>
      <NativeSelect
        id={id}
        input={<OutlinedInput />}
        value={sort}
        onChange={({ target }) => onSort(target.value as Browsing['sort'])}
      >
        {SORTS.map((each) => (
          <option key={each} value={each}>
            {t(`browse.all.sorts.${each}`)}
          </option>
        ))}
      </NativeSelect>
    </FormControl>
  );
}
