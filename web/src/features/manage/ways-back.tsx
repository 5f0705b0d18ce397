import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';

const SMALL = { size: 'small', variant: 'outlined' } as const;

/** For a door helper, whose dashboard lists no such group. */
export function WaysBack({ group }: { group: Group }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      <LinkButton {...SMALL} to={paths.group(group.id)}>
        {t('organise.viewGroup')}
      </LinkButton>
      {group.clubId && (
        <LinkButton {...SMALL} to={paths.club(group.clubId)}>
          {t('clubGroups.duties.viewClub')}
        </LinkButton>
      )}
    </Box>
  );
}
