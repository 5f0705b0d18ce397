import type { ReactNode } from 'react';
import type { Filters } from '@domain/discover/filters';
import { CATEGORIES, findCategory } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { useLanguage } from '@/locales/use-language';
import { useShowFilters } from './address';
import { SelectChip } from './select-chip';
import { ToggleChip } from './toggle-chip';

export function WhatFilter({ filters }: { filters: Filters }): ReactNode {
  const { t } = useLanguage();
  const show = useShowFilters();
  const { category, open, online } = filters;
  return (
    <>
      <SelectChip
        label={t('discover.what.category')}
        text={category ? categoryName(category, t) : t('discover.what.category')}
        on={category !== null}
        value={category ?? ''}
        onChange={(name) => show({ ...filters, category: findCategory(name) ?? null })}
      >
        <option value="">{t('discover.what.anyCategory')}</option>
        {CATEGORIES.map((name) => (
          <option key={name} value={name}>
            {categoryName(name, t)}
          </option>
        ))}
      </SelectChip>
      <ToggleChip on={open} leadsTo={{ ...filters, open: !open }}>
        {t('discover.what.open')}
      </ToggleChip>
      <ToggleChip on={online} leadsTo={{ ...filters, online: !online }}>
        {t('discover.what.online')}
      </ToggleChip>
    </>
  );
}
