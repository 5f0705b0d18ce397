import type { ReactNode } from 'react';
import { CATEGORIES } from '@domain/groups/categories';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';

/** The `category` of the enclosing Form. */
export function CategoryField(): ReactNode {
  const { t } = useLanguage();
  return (
    <TextInput name="category" label={t('organise.form.category')}>
      <option value="" disabled>
        {t('organise.form.categoryPlaceholder')}
      </option>
      {CATEGORIES.map((category) => (
        <option key={category} value={category}>
          {t(`categories.names.${category}`)}
        </option>
      ))}
    </TextInput>
  );
}
