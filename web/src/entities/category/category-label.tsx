import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Category } from '@domain/groups/categories';
import { useLanguage } from '@/locales/use-language';
import { tint } from '@/theme/tokens';
import { CATEGORY_ART } from './category-art';

export function CategoryLabel({ category }: { category: Category }): ReactNode {
  const { t } = useLanguage();
  return (
    <Typography
      variant="caption"
      component="p"
      style={{ color: tint(CATEGORY_ART[category].hue, 'ink'), fontWeight: 600 }}
    >
      {t(`categories.names.${category}`)}
    </Typography>
  );
}
