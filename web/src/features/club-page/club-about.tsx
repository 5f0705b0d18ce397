import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { plainDescription } from '@domain/descriptions/description';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLanguage } from '@/locales/use-language';
import { Description } from '@/ui/description';

/** A longer description is folded, so that on a phone the dates are not pushed out of reach. */
const SHORT = { characters: 320, lines: 5 };

const FOLDED = {
  maxHeight: `${SHORT.lines * 1.6}rem`,
  overflow: 'hidden',
  maskImage: 'linear-gradient(#000 60%, transparent)',
};

function FoldedDescription({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const [unfolded, setUnfolded] = useState(false);
  const text = plainDescription(club);
  const long = text.length > SHORT.characters || text.split('\n').length > SHORT.lines;
  return (
    <div>
      <Box
        sx={long && !unfolded ? FOLDED : undefined}
        // A link that the keyboard reaches must be in sight.
        onFocus={({ target }) => target.matches(':focus-visible') && setUnfolded(true)}
      >
        <Description of={club} />
      </Box>
      {long && (
        <Button
          size="small"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          sx={{ ml: -1, px: 1 }}
        >
          {unfolded ? t('clubPage.readLess') : t('clubPage.readMore')}
        </Button>
      )}
    </div>
  );
}

/** What the club is, and who runs it. */
export function ClubAbout({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  return (
    <>
      {club.description && <FoldedDescription club={club} />}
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
