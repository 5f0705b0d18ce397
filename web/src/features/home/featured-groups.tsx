import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Group } from '@domain/groups/group';
import { GroupGrid } from '@/entities/group/group-grid';
import { paths } from '@/lib/paths';
import { EmptyState } from '@/ui/empty-state';
import { homeWording } from '@/wording/home';
import { HomeSection, SeeAll } from './home-section';

const { title, intro, action, empty } = homeWording.featured;

export interface FeaturedGroupsProps {
  /** Undefined while they load. */
  featured: readonly Group[] | undefined;
  /** Shown instead of the groups, when they could not be loaded. */
  featuredFallback?: ReactNode;
  now: Date;
}

export function FeaturedGroups({
  featured,
  featuredFallback,
  now,
}: FeaturedGroupsProps): ReactNode {
  const groups =
    featured?.length === 0 ? (
      <NothingFeatured />
    ) : (
      <GroupGrid groups={featured} now={now} heading="h3" />
    );
  return (
    <HomeSection
      title={title}
      intro={intro}
      action={<SeeAll to={paths.allGroups} label={action} />}
    >
      {featuredFallback ? <div>{featuredFallback}</div> : groups}
    </HomeSection>
  );
}

function NothingFeatured(): ReactNode {
  return (
    <EmptyState
      picture="groups"
      heading="h3"
      title={empty.title}
      text={empty.text}
      action={
        <Button component={Link} to={paths.createGroup} variant="contained">
          {empty.action}
        </Button>
      }
    />
  );
}
