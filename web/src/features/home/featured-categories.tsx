import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CATEGORIES } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { categoryArt } from '@/entities/category/category-art';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { RADIUS, tint } from '@/theme/tokens';
import { Emoji } from '@/ui/art/emoji';
import { HomeSection, SeeAll } from './home-section';

const FEATURED = CATEGORIES.slice(0, 6);

const Tiles = styled('div')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(8.5rem, 1fr))',
  gap: 12,
  [theme.breakpoints.up('sm')]: { gridTemplateColumns: 'repeat(3, 1fr)', gap: 20 },
  [theme.breakpoints.up('lg')]: { gridTemplateColumns: 'repeat(6, 1fr)' },
}));

const Tile = styled(Link)(({ theme }) => ({
  ...theme.typography.h5,
  display: 'grid',
  alignContent: 'start',
  justifyItems: 'center',
  gap: 14,
  padding: '28px 2px 22px',
  borderRadius: RADIUS.surface,
  color: 'inherit',
  textAlign: 'center',
  textDecoration: 'none',
  img: { transition: 'scale 250ms, rotate 250ms' },
  '&:hover img': { scale: '1.14', rotate: '-8deg' },
}));

export function FeaturedCategories(): ReactNode {
  const { t } = useLanguage();
  return (
    <HomeSection
      title={t('home.categories.title')}
      intro={t('home.categories.intro')}
      action={<SeeAll to={paths.categories} label={t('home.categories.action')} />}
    >
      <Tiles>
        {FEATURED.map((category) => {
          const { hue, emoji } = categoryArt(category);
          return (
            <Tile
              key={category}
              to={paths.category(category)}
              style={{ background: tint(hue, 'wash') }}
            >
              <Emoji emoji={emoji[0]} size={76} />
              {categoryName(category, t)}
            </Tile>
          );
        })}
      </Tiles>
    </HomeSection>
  );
}
