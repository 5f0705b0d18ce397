import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { hasEnded, type Group } from '@domain/groups/group';
import { FaceRow } from '@/entities/person/face-row';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, TARGET } from '@/theme/tokens';
import { Note } from '@/ui/section';

const STAND_INS = ['a', 'b', 'c', 'd', 'e'].map((userName) => ({ userName, userPhoto: '' }));

export interface GoingProps {
  group: Group;
  now: Date;
}

const isPast = ({ group, now }: GoingProps) => group.calledOff || hasEnded(group, now);

/** The heading with the count, which is the same for everyone. */
export function GoingFrame(
  props: GoingProps & { action?: ReactNode; children: ReactNode },
): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const count = props.group.bookedCount;
  return (
    <Box
      component="section"
      aria-labelledby={id}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.25, pt: 1, borderTop: HAIRLINE }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', minHeight: TARGET, mb: -0.75 }}>
        <Typography variant="h4" component="h2" id={id} sx={{ flex: 1 }}>
          {t(isPast(props) ? 'groupPeople.hadPlace' : 'groupPeople.going', { count })}
        </Typography>
        {props.action}
      </Box>
      {props.children}
    </Box>
  );
}

/** Blank faces, and who can see the real ones. `own` says what becomes of the viewer's. */
export function Unnamed(props: GoingProps & { own?: string }): ReactNode {
  const { t } = useLanguage();
  const { bookedCount, showGoing, clubId } = props.group;
  const past = isPast(props);
  if (!showGoing) return <Note>{t('groupPeople.off')}</Note>;
  if (past && bookedCount === 0) return <Note>{t('groupPeople.nobody')}</Note>;
  return (
    <>
      {bookedCount > 0 && (
        <Box sx={{ filter: 'grayscale(1)', opacity: 0.7 }}>
          <FaceRow people={STAND_INS.slice(0, bookedCount)} size={40} />
        </Box>
      )}
      <Note>
        {bookedCount === 0 && `${t('groupPeople.nobodyYet')} `}
        {t(`groupPeople.shownTo.${clubId ? 'club' : 'group'}`)}{' '}
        {!past && (props.own ?? t('groupPeople.canHide'))}
      </Note>
    </>
  );
}
