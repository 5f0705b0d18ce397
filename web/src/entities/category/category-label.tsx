import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Category } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { useLanguage } from '@/locales/use-language';
import { tint } from '@/theme/tokens';
import { categoryArt } from './category-art';

export function CategoryLabel({ category }: { category: Category }): ReactNode {
  const { t } = useLanguage();
  return (
    <Typography
      variant="caption"
      component="p"
      style={{ color: tint(categoryArt(category).hue, 'ink'), fontWeight: 600 }}
    >
      {categoryName(category, t)}
    </Typography>
  );
}
