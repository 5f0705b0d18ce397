import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import FormLabel from '@mui/material/FormLabel';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasStarted, type Group } from '@domain/groups/group';
import type { Translate } from '@domain/language/messages';
import { thisAndLater } from '@domain/series/series';
import { MeetingName } from '@/entities/group/meeting-name';
import type { Later } from '@/entities/series/api/get-later-meetings';
import { useSeries } from '@/entities/series/api/watch-series';
import { LaterMeetings } from '@/entities/series/later-meetings';
import { listOf } from '@/lib/list-of';
import type { Live } from '@/lib/live/use-live';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { TickOption } from '@/ui/form/tick-option';
import { differencesOf, type Topic } from './differences';
import { editedFields, requestOf, type GroupDraft } from './group-draft';

function labelOf(topic: Topic, t: Translate): string {
  if (topic === 'venue') return t('later.edit.venue');
  if (topic === 'city') return t('cityForm.label');
  if (topic === 'opening' || topic === 'fee') return t(`later.edit.${topic}`);
  if (topic === 'minimum' || topic === 'stillComing') return t(`organise.${topic}.label`);
  return t(`organise.form.${topic}`);
}

/** What an organiser chooses for the later meetings, besides what they edit. */
export interface LaterChoices {
  aligned: Topic[];
  resetsExceptions: boolean;
}

interface Props {
  group: Group;
  original: GroupDraft;
  later: Live<Later>;
  choices: LaterChoices;
  onChange: (choices: LaterChoices) => void;
}

/** Within the group form: what saving it for "this and all later ones" does, and leaves alone. */
export function LaterEdit({ group, original, later, choices, onChange }: Props): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const now = useNow();
  const series = useSeries(group.seriesId).data;
  const [typed, before] = [requestOf(useWatch() as GroupDraft, original), requestOf(original)];
  const { aligned, resetsExceptions } = choices;

  const datesOf = (meetings: { startsAt: Date }[]): string =>
    listOf(
      meetings.map(({ startsAt }) => format.day(startsAt, group.timeZone)),
      language,
    );
  const others = later.data?.meetings.filter(({ _id }) => _id !== group.id) ?? [];
  const afterThis = series && later.data ? thisAndLater(series, group.id).slice(1) : [];
  const skipped = afterThis.filter(({ id }) => !others.some(({ _id }) => _id === id));
  const underWay = others.filter(({ status }) => status === 'happening');
  const moved = others.filter(({ movedByHand }) => movedByHand);
  const differences = differencesOf(others, resetsExceptions);
  const unchanged = [
    hasStarted(group, now) && t('later.edit.keepsStart'),
    underWay.length > 0 && t('later.edit.laterKeepsStart', { dates: datesOf(underWay) }),
    skipped.length > 0 && t('later.edit.skipped', { dates: datesOf(skipped) }),
  ].filter(Boolean);

  return (
    <Stack spacing={2} sx={{ p: 2, border: HAIRLINE, borderRadius: RADIUS.surface }}>
      <MeetingName group={group} />
      <LaterMeetings group={group} change="edit" later={later} />
      {unchanged.length > 0 && (
        <Alert severity="info" role="status">
          {unchanged.join(' ')}
        </Alert>
      )}
      {differences.length > 0 && (
        <Box component="fieldset" sx={{ minWidth: 0, p: 0, border: 0 }}>
          <FormLabel component="legend">{t('later.edit.differences')}</FormLabel>
          <Typography variant="body2" color="textSecondary">
            {t('later.edit.differencesHint')}
          </Typography>
          {differences.map(({ topic, fields, meetings }) => {
            const edited = fields.every((field) => editedFields(before, typed).includes(field));
            const where = t('later.edit.differsOn', { dates: datesOf(meetings) });
            const rest = aligned.filter((other) => other !== topic);
            return (
              <TickOption
                key={topic}
                label={labelOf(topic, t)}
                hint={edited ? `${where} ${t('later.edit.replaced')}` : where}
                checked={edited || aligned.includes(topic)}
                disabled={edited}
                onChange={(on) => onChange({ ...choices, aligned: on ? [...rest, topic] : rest })}
              />
            );
          })}
        </Box>
      )}
      {moved.length > 0 && (
        <TickOption
          label={t('later.edit.reset')}
          hint={t('later.edit.resetHint', { dates: datesOf(moved), count: moved.length })}
          checked={resetsExceptions}
          onChange={(on) => onChange({ ...choices, resetsExceptions: on })}
        />
      )}
    </Stack>
  );
}
