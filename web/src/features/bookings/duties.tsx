import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { PanelRow } from '@/entities/group/panel-parts';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { allows, type Standing } from './booking-state';

const SMALL = { size: 'small', variant: 'outlined' } as const;

/** In the booking panel of a co-organiser or a door helper, who can book too: the way to their work. */
export function Duties({ standing }: { standing: Standing }): ReactNode {
  const { t } = useLanguage();
  const { id, calledOff } = standing.group;
  if (!allows(standing, 'see-attendees') || !allows(standing, 'book')) return null;

  const manages = allows(standing, 'manage');
  return (
    <PanelRow sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      {/* On the narrowest phones the buttons say enough, and these words would add a row. */}
      <Box
        sx={{
          flex: '1 1 6rem',
          color: 'text.secondary',
          '@media (width < 360px)': { display: 'none' },
        }}
      >
        {t(`clubGroups.duties.${manages ? 'organiser' : 'door'}`)}
      </Box>
      {allows(standing, 'edit') && !calledOff && (
        <LinkButton {...SMALL} to={paths.updateGroup(id)}>
          {t('bookings.editGroup')}
        </LinkButton>
      )}
      <LinkButton {...SMALL} to={paths.manageGroup(id)}>
        {manages ? t('bookings.manage') : t('clubGroups.duties.doorList')}
      </LinkButton>
    </PanelRow>
  );
}
