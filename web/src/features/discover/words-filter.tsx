import IconButton from '@mui/material/IconButton';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Filters } from '@domain/discover/filters';
import { useLanguage } from '@/locales/use-language';
import { useShowFilters, WORDS_ID } from './address';
import { FilterForm } from './filter-form';
import { SearchField } from './search-field';

export function WordsFilter({ filters }: { filters: Filters }): ReactNode {
  const { t } = useLanguage();
  const show = useShowFilters();
  const { q } = filters;
  // The field keeps its own text, and so also what was typed before the app was there.
  const input = useRef<HTMLInputElement>(null);
  const inForce = useRef(q);
  useEffect(() => {
    if (input.current && inForce.current !== q) input.current.value = q;
    inForce.current = q;
  }, [q]);

  function clear(): void {
    show(filters, '');
    input.current?.focus();
  }

  return (
    <FilterForm role="search" filters={{ ...filters, q: '' }} onSubmit={() => show(filters)}>
      <SearchField
        id={WORDS_ID}
        ref={input}
        defaultValue={q}
        aria-label={t('discover.search.label')}
        placeholder={t('discover.search.hint')}
      >
        {q && (
          <IconButton aria-label={t('discover.search.clear')} onClick={clear}>
            <X size={18} />
          </IconButton>
        )}
      </SearchField>
    </FilterForm>
  );
}
