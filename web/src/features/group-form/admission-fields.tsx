import Box from '@mui/material/Box';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { ADMISSIONS, type Group } from '@domain/groups/group';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { Note } from '@/ui/section';
import type { GroupDraft } from './group-draft';
import { drawTimeOf } from './request-effects';
import { blank, RuleSentence } from './rule-sentence';
import { useDeadline } from './use-deadline';

function DrawFields({ group }: { group: Group | undefined }): ReactNode {
  const { t, format } = useLanguage();
  const draft = useWatch() as GroupDraft;
  const deadline = useDeadline('drawHoursBefore');
  const drawAt = drawTimeOf(draft, group, useNow());
  const inSeries = draft.repeat.every !== '' || Boolean(group?.seriesId);
  const inClub = draft.clubId !== '' || Boolean(group?.clubId);

  function note(): string {
    if (group?.draw) {
      return t('organise.draw.drawn', { moment: format.moment(group.draw.at, group.timeZone) });
    }
    if (!deadline) return t('organise.draw.undated');
    if (!drawAt) return t('organise.draw.past');
    const moment = format.moment(drawAt, draft.timeZone);
    return t(`organise.draw.${deadline.past && inSeries ? 'halfway' : 'planned'}`, { moment });
  }

  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <RuleSentence
        sentence={t('organise.draw.sentence', { hours: blank('drawHoursBefore') })}
        labels={{ drawHoursBefore: t('organise.draw.hours') }}
        note={note()}
      />
      <Note>{t(`organise.draw.carries.${inSeries ? 'series' : inClub ? 'club' : 'nowhere'}`)}</Note>
      <Typography variant="body2" color="textSecondary" role="status">
        {t(`organise.draw.${draft.verifiedOnly ? 'verified' : 'unverified'}`)}
      </Typography>
    </Box>
  );
}

interface Props {
  group: Group | undefined;
  /** Called when a person chooses, with whether it is to take turns. */
  onChoose: (takesTurns: boolean) => void;
}

/** Who gets in, and for turns when they are drawn. */
export function AdmissionFields({ group, onChoose }: Props): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const { field } = useController<GroupDraft, 'admission'>({ name: 'admission' });

  return (
    <div>
      <FormLabel id={id}>{t('organise.form.admission')}</FormLabel>
      <RadioGroup
        aria-labelledby={id}
        value={field.value}
        onChange={(_, admission) => {
          field.onChange(admission);
          onChoose(admission === 'turns');
        }}
      >
        {ADMISSIONS.map((admission) => (
          <Box key={admission} sx={{ display: 'flex', alignItems: 'flex-start' }}>
            <Radio
              id={`${id}-${admission}`}
              value={admission}
              edge="start"
              slotProps={{ input: { 'aria-describedby': `${id}-${admission}-hint` } }}
            />
            <Box sx={{ pt: 1.25 }}>
              <Typography component="label" htmlFor={`${id}-${admission}`}>
                {t(`organise.admissions.${admission}.label`)}
              </Typography>
              <Typography id={`${id}-${admission}-hint`} variant="body2" color="textSecondary">
                {t(`organise.admissions.${admission}.hint`)}
              </Typography>
            </Box>
          </Box>
        ))}
      </RadioGroup>
      {field.value === 'turns' && <DrawFields group={group} />}
    </div>
  );
}
