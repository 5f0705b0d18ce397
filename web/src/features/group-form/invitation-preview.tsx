import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { Banknote, CalendarDays, MapPin, UsersRound, Video } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { endOf, type Group } from '@domain/groups/group';
import { readDate } from '@domain/time/wall-clock';
import { CategoryLabel } from '@/entities/category/category-label';
import { useClub } from '@/entities/club/api/watch-club';
import { ClubPicture } from '@/entities/club/club-picture';
import { DateTile, Tile } from '@/entities/group/date-tile';
import { Fact } from '@/entities/group/facts';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { describeRhythm } from '@/entities/series/describe-rhythm';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { FLOATING_SHADOW, HAIRLINE, HEADER_HEIGHT, RADIUS } from '@/theme/tokens';
import { TypedDescription } from '@/ui/form/typed-description';
import { lineClamp } from '@/ui/line-clamp';
import { DraftCoverArt } from './draft-cover-art';
import { typedMinutes, typedStart } from './draft-times';
import { repeatOf, type GroupDraft } from './group-draft';

const FRAME = {
  position: 'sticky',
  top: `calc(${HEADER_HEIGHT} + 24px)`,
  display: 'flex',
  flexDirection: 'column',
  maxHeight: `calc(100svh - ${HEADER_HEIGHT} - 48px)`,
  p: 1,
  overflow: 'hidden',
  borderRadius: RADIUS.feature,
  boxShadow: FLOATING_SHADOW,
};

/** What does not fit the window fades out, into the padding if all of it does. */
const TEXT = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 2,
  minHeight: 0,
  p: 2,
  pb: 3,
  overflow: 'hidden',
  maskImage: 'linear-gradient(to top, transparent, #000 24px)',
};

const tile = (icon: ReactNode) => <Tile>{icon}</Tile>;

function When({ draft }: { draft: GroupDraft }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const { timeZone } = draft;
  const [startsAt, durationMinutes] = [typedStart(draft), typedMinutes(draft)];
  if (!startsAt) {
    return (
      <Fact tile={tile(<CalendarDays size={22} />)} title={t('organise.preview.when')}>
        {format.zone(timeZone)}
      </Fact>
    );
  }
  const first = readDate(draft.startDate);
  const { every } = draft.repeat;
  const monthly = every !== 'week' && every !== 'fortnight';
  const last = repeatOf(draft.repeat, first)?.last === true;
  return (
    <Fact
      tile={<DateTile group={{ startsAt, timeZone }} />}
      title={format.date(startsAt, timeZone)}
    >
      {durationMinutes
        ? format.span(startsAt, endOf({ startsAt, durationMinutes }), timeZone)
        : format.time(startsAt, timeZone)}{' '}
      <span style={{ display: 'inline-block' }}>({format.zone(timeZone)})</span>
      {every !== '' && (
        <div>{describeRhythm(monthly ? 'month' : every, first, language, last)}</div>
      )}
    </Fact>
  );
}

function Host({ clubId }: { clubId: string }): ReactNode {
  const { displayName, photoURL } = useSignedInMember();
  const club = useClub(clubId || null).data;
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 1 }}>
      {club ? (
        <ClubPicture club={club} size={24} />
      ) : (
        <PersonAvatar name={displayName} photo={photoURL} size={24} />
      )}
      <Typography variant="body2" color="textSecondary" dir="auto" noWrap>
        {club?.name ?? displayName}
      </Typography>
    </Box>
  );
}

/** The group as people will be invited to it, following the form beside it. */
export function InvitationPreview(props: { original: GroupDraft; group?: Group }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const draft = useWatch() as GroupDraft;
  const { category } = draft;
  const name = draft.groupName.trim();
  const online = draft.meetingType === 'online';
  const places = Number(draft.maxMembers);

  return (
    <Paper component="aside" aria-labelledby={id} sx={FRAME}>
      <Box
        sx={{
          position: 'relative',
          flexShrink: 0,
          aspectRatio: '4 / 3',
          overflow: 'hidden',
          borderRadius: '20px',
        }}
      >
        <DraftCoverArt group={props.group} />
        <Typography
          id={id}
          variant="caption"
          sx={{
            position: 'absolute',
            top: 12,
            left: 12,
            px: 1.25,
            py: 0.5,
            borderRadius: RADIUS.pill,
            bgcolor: 'background.paper',
            fontWeight: 600,
          }}
        >
          {t('organise.preview.label')}
        </Typography>
      </Box>
      <Box sx={TEXT}>
        <div>
          {category && <CategoryLabel category={category} />}
          <Typography
            variant="h2"
            component="p"
            dir="auto"
            color={name ? 'textPrimary' : 'textSecondary'}
            sx={lineClamp(3)}
          >
            {name || t('organise.preview.name')}
          </Typography>
          <Host clubId={draft.clubId} />
        </div>
        <Box component="ul" sx={{ display: 'grid', gap: 1.5, m: 0, p: 0 }}>
          <When draft={draft} />
          <Fact
            tile={tile(online ? <Video size={22} /> : <MapPin size={22} />)}
            title={
              online ? t('group.online') : draft.location.trim() || t('organise.preview.where')
            }
          >
            {online ? t('organise.preview.link') : t('group.inPerson')}
          </Fact>
          {Number.isInteger(places) && places > 0 && (
            <Fact
              tile={tile(draft.price.trim() ? <Banknote size={22} /> : <UsersRound size={22} />)}
              title={t('organise.preview.places', { places })}
            >
              {draft.price.trim() || t(`organise.admissions.${draft.admission}.label`)}
            </Fact>
          )}
        </Box>
        {draft.description.trim() !== '' && (
          // Inert, as a link in it may be cut off. The field has a preview that can be read in full.
          <Box inert sx={{ pt: 2, borderTop: HAIRLINE }}>
            <TypedDescription typed={draft.description} saved={props.original} />
          </Box>
        )}
      </Box>
    </Paper>
  );
}
