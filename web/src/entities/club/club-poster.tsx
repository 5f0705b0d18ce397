import Box from '@mui/material/Box';
import { DoorOpen, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { useLanguage } from '@/locales/use-language';
import { tint } from '@/theme/tokens';
import { Poster } from '@/ui/poster';
import { clubHue, ClubPicture } from './club-picture';

interface Props {
  club: Pick<Club, 'id' | 'name' | 'imageUrl' | 'memberCount' | 'joining'>;
}

export function ClubPoster({ club }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Poster
      thumbnail={<ClubPicture club={club} size={64} />}
      cover={
        <Box
          sx={{ display: 'grid', placeItems: 'center', height: '100%' }}
          style={{ background: tint(clubHue(club.id), 'wash') }}
        >
          <ClubPicture club={club} size={180} />
        </Box>
      }
      name={club.name}
      facts={[
        { icon: UsersRound, text: t('clubs.memberCount', { count: club.memberCount }) },
        { icon: DoorOpen, text: t(`clubs.joining.${club.joining}`) },
      ]}
    />
  );
}
