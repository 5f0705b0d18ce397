import type { ReactNode } from 'react';
import { CATEGORIES, type Category } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';

/** The `category` of the enclosing Form. `kept` is a group's own, which the site may no longer offer. */
export function CategoryField({ kept }: { kept?: Category }): ReactNode {
  const { t } = useLanguage();
  const choices = new Set(kept ? [...CATEGORIES, kept] : CATEGORIES);
  return (
    <TextInput name="category" label={t('organise.form.category')}>
      <option value="" disabled>
        {t('organise.form.categoryPlaceholder')}
      </option>
      {[...choices].map((category) => (
        <option key={category} value={category}>
          {categoryName(category, t)}
        </option>
      ))}
    </TextInput>
  );
}
