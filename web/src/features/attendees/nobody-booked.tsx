import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { isUpcoming, type Group } from '@domain/groups/group';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Picture } from '@/ui/art/picture';
import { Note } from '@/ui/section';
import { ShareButton } from '@/ui/share-button';

interface Props {
  group: Group;
  now: Date;
  /** Whether the viewer may hold a place. */
  changes: boolean;
}

export function NobodyBooked({ group, now, changes }: Props): ReactNode {
  const { t } = useLanguage();
  if (group.requestCount > 0) return <Note>{t('manage.people.nobodyPlaced')}</Note>;
  if (!isUpcoming(group, now)) return <Note>{t('manage.people.nobodyListed')}</Note>;
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 2, pb: 2, textAlign: 'center' }}>
      <Picture name="bookings" size={96} />
      <Typography color="textSecondary" sx={{ textWrap: 'balance' }}>
        {t(changes ? 'manage.people.nobody' : 'manage.people.nobodyAtDoor')}
      </Typography>
      <ShareButton title={group.groupName} path={paths.group(group.id)}>
        {t('share.share')}
      </ShareButton>
    </Box>
  );
}
