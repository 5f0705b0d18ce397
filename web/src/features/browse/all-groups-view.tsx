import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Browsing } from '@domain/groups/browsing';
import type { Group } from '@domain/groups/group';
import type { Paged } from '@/lib/live/pages';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { browseWording } from '@/wording/browse';
import { GroupCards } from './group-cards';
import { SearchBox } from './search-box';
import { SortSelect } from './sort-select';

const wording = browseWording.all;

const noMatch = (
  <EmptyState
    picture="search"
    title={wording.noMatch}
    text={wording.noMatchText}
    action={<LinkButton to={paths.allGroups}>{wording.seeAll}</LinkButton>}
  />
);

const noGroups = (
  <EmptyState
    picture="groups"
    title={wording.none}
    text={wording.noneText}
    action={<LinkButton to={paths.createGroup}>{wording.create}</LinkButton>}
  />
);

interface Props {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  groups: Live<Paged<Group>>;
  now: Date;
}

export function AllGroupsView({ browsing, onBrowse, groups, now }: Props): ReactNode {
  const { search, sort } = browsing;
  return (
    <Page>
      <PageHeading title={wording.title} intro={wording.intro} />
      <Stack
        direction={{ xs: 'column', sm: 'row' }}
        spacing={2}
        sx={{ justifyContent: 'space-between' }}
      >
        <SearchBox search={search} onSearch={(typed) => onBrowse({ search: typed, sort })} />
        <SortSelect sort={sort} onSort={(chosen) => onBrowse({ search, sort: chosen })} />
      </Stack>
      <Typography role="status" color="textSecondary" sx={{ my: 3, overflowWrap: 'anywhere' }}>
        {search && (
          <>
            {wording.showing} “<bdi>{search}</bdi>”
          </>
        )}
      </Typography>
      <GroupCards groups={groups} now={now} columns={4} empty={search ? noMatch : noGroups} />
    </Page>
  );
}
