import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { plainDescription } from '@domain/descriptions/description';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLanguage } from '@/locales/use-language';
import { Description } from '@/ui/description';
import { Folded } from '@/ui/folded';

/** What the club is, and who runs it. */
export function ClubAbout({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  return (
    <>
      {/* Or on a phone it would push the dates out of reach. */}
      {club.description && (
        <Folded text={plainDescription(club)} lines={5}>
          <Description of={club} />
        </Folded>
      )}
      <div>
        <Typography id={id} variant="caption" component="p" color="textSecondary">
          {t('clubPage.organisers')}
        </Typography>
        <Box
          component="ul"
          aria-labelledby={id}
          sx={{ display: 'flex', flexWrap: 'wrap', gap: '8px 16px', m: 0, mt: 0.75, p: 0 }}
        >
          {club.organisers.map(({ userId, userName, userPhoto }) => (
            <Box
              component="li"
              key={userId}
              sx={{ display: 'flex', alignItems: 'center', gap: 1, minWidth: 0 }}
            >
              <PersonAvatar name={userName} photo={userPhoto} size={32} />
              <Typography variant="subtitle2" dir="auto" noWrap>
                {userName}
              </Typography>
            </Box>
          ))}
        </Box>
      </div>
    </>
  );
}
