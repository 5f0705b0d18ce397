import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { LinkButton } from '@/ui/link-button';
import { allows, type Standing } from './booking-state';

const SMALL = { size: 'small', variant: 'outlined' } as const;

/** The way to their work for a co-organiser or a door helper, whose booking panel is a member's. */
export function Duties({ standing }: { standing: Standing }): ReactNode {
  const { t } = useLanguage();
  const { id, calledOff } = standing.group;
  if (!allows(standing, 'see-attendees') || !allows(standing, 'book')) return null;

  const manages = allows(standing, 'manage');
  const links = (
    <>
      {allows(standing, 'edit') && !calledOff && (
        <LinkButton {...SMALL} to={paths.updateGroup(id)}>
          {t('bookings.editGroup')}
        </LinkButton>
      )}
      <LinkButton {...SMALL} to={paths.manageGroup(id)}>
        {manages ? t('bookings.manage') : t('clubGroups.duties.doorList')}
      </LinkButton>
    </>
  );
  return (
    <Callout
      icon={ClipboardCheck}
      title={t(`clubGroups.duties.${manages ? 'organiser' : 'door'}`)}
      footer={links}
    />
  );
}
