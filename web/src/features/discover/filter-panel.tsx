import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { City } from '@domain/cities/city';
import type { Filters } from '@domain/discover/filters';
import { useLanguage } from '@/locales/use-language';
import { HEADER_HEIGHT } from '@/theme/tokens';
import { PlaceFilter } from './place-filter';
import { WhatFilter } from './what-filter';
import { WhenFilter } from './when-filter';
import { WordsFilter } from './words-filter';

/** On a phone the chips run on, to leave room for the dates. Beside those, each group has a title. */
const Panel = styled('section')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '8px 6px',
  '> [role="search"]': { width: '100%' },
  '> [role="group"]': { display: 'contents', gap: 'inherit' },
  [theme.breakpoints.up('md')]: {
    gap: 24,
    '@media (min-height: 680px)': { position: 'sticky', top: `calc(${HEADER_HEIGHT} + 24px)` },
    '> [role="group"]': {
      display: 'flex',
      flexWrap: 'wrap',
      gap: '8px 6px',
      width: '100%',
      '&::before': { ...theme.typography.subtitle2, content: 'attr(aria-label)', width: '100%' },
    },
  },
}));

interface Props {
  filters: Filters;
  city: City | null | undefined;
}

export function FilterPanel({ filters, city }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Panel aria-label={t('discover.filters')}>
      <WordsFilter filters={filters} />
      <div role="group" aria-label={t('discover.place.label')}>
        <PlaceFilter filters={filters} city={city} />
      </div>
      <div role="group" aria-label={t('discover.when.label')}>
        <WhenFilter filters={filters} />
      </div>
      <div role="group" aria-label={t('discover.what.label')}>
        <WhatFilter filters={filters} />
      </div>
    </Panel>
  );
}
