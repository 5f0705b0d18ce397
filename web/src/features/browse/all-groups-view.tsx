import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { memo, Suspense, useCallback, useEffect, useRef, type ReactNode } from 'react';
import type { Browsing } from '@domain/groups/browsing';
import type { Group } from '@domain/groups/group';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { Sentence, SLOT } from '@/ui/sentence';
import { GroupCards } from './group-cards';
import { SearchBox } from './search-box';
import { SortSelect } from './sort-select';

function NoMatch({ search }: { search: string }): ReactNode {
  const { t } = useLanguage();
  const discover = `${paths.discover}?${String(new URLSearchParams({ q: search }))}`;
  return (
    <EmptyState
      picture="search"
      title={t('browse.all.noMatch')}
      text={t('browse.all.noMatchText')}
      action={
        <>
          <LinkButton to={discover}>{t('browse.all.discover')}</LinkButton>
          <LinkButton to={paths.allGroups} variant="outlined">
            {t('browse.all.seeAll')}
          </LinkButton>
        </>
      }
    />
  );
}

function NoGroups(): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="groups"
      title={t('browse.all.none')}
      text={t('browse.all.noneText')}
      action={<LinkButton to={paths.createGroup}>{t('browse.all.create')}</LinkButton>}
    />
  );
}

/** In a boundary and drawn only when they change, so that React takes over the groups first. */
const Controls = memo(({ search, sort, onBrowse }: Browsing & Pick<Props, 'onBrowse'>) => (
  <Suspense>
    <Stack
      direction={{ xs: 'column', sm: 'row' }}
      spacing={2}
      sx={{ justifyContent: 'space-between' }}
    >
      <SearchBox search={search} onSearch={(typed) => onBrowse({ search: typed, sort })} />
      <SortSelect sort={sort} onSort={(chosen) => onBrowse({ search, sort: chosen })} />
    </Stack>
  </Suspense>
));

interface Props {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  groups: Live<Paged<Group>>;
  now: Date;
}

export function AllGroupsView({ browsing, onBrowse, groups, now }: Props): ReactNode {
  const { t } = useLanguage();
  const { search } = browsing;
  const latest = useRef(onBrowse);
  useEffect(() => {
    latest.current = onBrowse;
  });
  const browse = useCallback((wanted: Browsing) => latest.current(wanted), []);

  return (
    <Page>
      <PageHeading title={t('browse.all.title')} intro={t('browse.all.intro')} />
      <Controls {...browsing} onBrowse={browse} />
      <Typography role="status" color="textSecondary" sx={{ my: 3, overflowWrap: 'anywhere' }}>
        {search && (
          <Sentence text={t('browse.all.showing', { search: SLOT })}>
            <bdi>{search}</bdi>
          </Sentence>
        )}
      </Typography>
      <GroupCards
        groups={groups}
        now={now}
        columns={4}
        empty={search ? <NoMatch search={search} /> : <NoGroups />}
      />
    </Page>
  );
}
