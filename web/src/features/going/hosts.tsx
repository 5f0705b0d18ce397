import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useClub } from '@/entities/club/api/watch-club';
import { FaceRow } from '@/entities/person/face-row';
import { useLanguage } from '@/locales/use-language';
import { lineClamp } from '@/ui/line-clamp';
import { namePeople } from './name-people';

const FACES = 4;

/** The people who run a group's club. */
export function Hosts({ clubId }: { clubId: string }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const hosts = useClub(clubId).data?.organisers;
  if (!hosts?.length) return null;
  return (
    <>
      <FaceRow people={hosts.slice(0, FACES)} size={32} />
      <Typography variant="body2" sx={{ flex: 1, ...lineClamp(2) }}>
        {t('going.hosts', { names: namePeople(hosts, hosts.length, language) })}
      </Typography>
    </>
  );
}
