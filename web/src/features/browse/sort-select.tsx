import FormControl from '@mui/material/FormControl';
import InputLabel from '@mui/material/InputLabel';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import { useId, type ReactNode } from 'react';
import { SORTS, type Browsing } from '@domain/groups/browsing';
import { browseWording } from '@/wording/browse';

const wording = browseWording.all;

interface Props {
  sort: Browsing['sort'];
  onSort: (sort: Browsing['sort']) => void;
}

/** Not a TextField, which would bring its menus along to a page that must open fast. */
export function SortSelect({ sort, onSort }: Props): ReactNode {
  const id = useId();
  return (
    <FormControl sx={{ width: { sm: 200 } }}>
      <InputLabel htmlFor={id}>{wording.sortLabel}</InputLabel>
      <NativeSelect
        id={id}
        input={<OutlinedInput />}
        value={sort}
        onChange={({ target }) => onSort(target.value as Browsing['sort'])}
      >
        {SORTS.map((each) => (
          <option key={each} value={each}>
            {wording.sorts[each]}
          </option>
        ))}
      </NativeSelect>
    </FormControl>
  );
}
