import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { CityPrompt } from '@/entities/city/city-prompt';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { needsCity } from './needs-city';

/** For someone who may edit the group. */
export function AddGroupCity({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  if (!needsCity(group, useNow())) return null;
  return (
    <CityPrompt text={t(`group.addCity.missing.${group.seriesId ? 'series' : 'group'}`)}>
      <LinkButton to={paths.addGroupCity(group.id)} variant="outlined" size="small">
        {t('group.addCity.add')}
      </LinkButton>
    </CityPrompt>
  );
}
