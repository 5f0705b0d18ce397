import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isBuiltIn } from '@domain/groups/built-in-categories';
import { findAddedCategory, type Category } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { categoryArt } from '@/entities/category/category-art';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ARRANGEMENTS } from '@/ui/art/arrangements';
import { backdrop } from '@/ui/art/backdrop';
import { Collage } from '@/ui/art/collage';
import { linkCard } from '@/ui/link-card';

export function CategoryCard({ category }: { category: Category }): ReactNode {
  const { t } = useLanguage();
  const nameId = useId();
  const { hue, emoji } = categoryArt(category);
  return (
    <Paper component="article" aria-labelledby={nameId} sx={{ ...linkCard, p: 0.75 }}>
      <Box
        sx={{ position: 'relative', aspectRatio: '9 / 4', borderRadius: '11px' }}
        style={{ background: backdrop(hue) }}
      >
        <Collage emoji={[...new Set(emoji)]} spots={ARRANGEMENTS.orbit} />
      </Box>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '1fr auto',
          alignItems: 'start',
          gap: 1.5,
          p: 1.25,
          pt: 1.75,
        }}
      >
        <div>
          <Typography variant="h4" component="h2" id={nameId}>
            {categoryName(category, t)}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.25 }}>
            {isBuiltIn(category)
              ? t(`categories.blurbs.${category}`)
              : findAddedCategory(category)?.description}
          </Typography>
        </div>
        <Button
          component={Link}
          to={paths.category(category)}
          aria-describedby={nameId}
          variant="outlined"
          size="small"
        >
          {t('categories.view')}
        </Button>
      </Box>
    </Paper>
  );
}
