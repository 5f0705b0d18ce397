import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Group } from '@domain/groups/group';
import { GroupGrid } from '@/entities/group/group-grid';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { HomeSection, SeeAll } from './home-section';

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
  const { t } = useLanguage();
  const groups =
    featured?.length === 0 ? (
      <NothingFeatured />
    ) : (
      <GroupGrid groups={featured} now={now} heading="h3" />
    );
  return (
    <HomeSection
      title={t('home.featured.title')}
      intro={t('home.featured.intro')}
      action={<SeeAll to={paths.allGroups} label={t('home.featured.action')} />}
    >
      {featuredFallback ? <div>{featuredFallback}</div> : groups}
    </HomeSection>
  );
}

function NothingFeatured(): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="groups"
      heading="h3"
      title={t('home.featured.empty.title')}
      text={t('home.featured.empty.text')}
      action={
        <Button component={Link} to={paths.createGroup} variant="contained">
          {t('home.featured.empty.action')}
        </Button>
      }
    />
  );
}
