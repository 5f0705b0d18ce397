import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { GroupGrid } from '@/entities/group/group-grid';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { PageHeading } from '@/ui/page-heading';
import { useFeaturedGroups } from './use-featured-groups';

const ONE_ROW = 3;

/** A few groups to go to next. Only a suggestion, so without any it shows nothing. */
export function ComingUp(): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  const { data: groups } = useFeaturedGroups(now, ONE_ROW);
  if (!groups?.length) return null;

  const seeAll = (
    <LinkButton variant="outlined" to={paths.allGroups}>
      {t('browse.all.seeAll')}
    </LinkButton>
  );
  return (
    <Box component="section" sx={{ mt: 6 }}>
      <PageHeading level="h2" title={t('browse.comingUp')} action={seeAll} />
      <GroupGrid groups={groups} now={now} columns={ONE_ROW} heading="h3" />
    </Box>
  );
}
