import Typography from '@mui/material/Typography';
import { AlarmClock, Dices, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { keeperOfTurns } from '@domain/bookings/turns';
import { hasOpened, opensAt } from '@domain/groups/admission';
import { placesLeft, type Group } from '@domain/groups/group';
import { describeAsking, requestStage } from '@/entities/group/availability';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';

interface Props {
  group: Group;
  now: Date;
}

export function OpeningRule({ group, now }: Props): ReactNode {
  const { t, format } = useLanguage();
  const opens = opensAt(group);
  if (!opens || opens <= now) return null;
  const moment = format.moment(opens, group.timeZone);
  return (
    <Callout icon={AlarmClock} tone="pending" title={t('conditions.opening.title', { moment })}>
      {t('conditions.opening.text')}
    </Callout>
  );
}

/** Who gets in, for a group to come that is not simply first come. */
export function AdmissionRule(props: Props & { drawStanding: ReactNode }): ReactNode {
  const { group, now, drawStanding } = props;
  const { t, format } = useLanguage();
  const { drawAt } = group;
  const stage = requestStage(group, now);
  const places = placesLeft(group);

  if (stage === 'approval') {
    return (
      <Callout icon={UserCheck} title={t('conditions.approval.title')}>
        {t('conditions.approval.text')} {places === 0 && t('conditions.approval.full')}
      </Callout>
    );
  }
  if (stage === 'draw' && drawAt) {
    const opened = hasOpened(group, now);
    const moment = format.moment(drawAt, group.timeZone);
    return (
      <Callout icon={Dices} title={t('conditions.draw.title')}>
        {t(`conditions.draw.${opened ? 'when' : 'whenOpen'}`, { moment })}{' '}
        {t(`conditions.draw.${keeperOfTurns(group) ? 'byTurns' : 'byLot'}`)}
        {opened && (
          <Typography variant="subtitle2" component="p" color="textPrimary" sx={{ mt: 1 }}>
            {describeAsking(group, t)}
          </Typography>
        )}
        {drawStanding}
      </Callout>
    );
  }
  if (stage !== 'drawing' && !group.draw?.entrants) return null;
  const state = stage === 'drawing' ? stage : 'drawn';
  return (
    <Callout icon={Dices} title={t(`conditions.${state}.title`)}>
      {t(`conditions.${state}.text`)}
    </Callout>
  );
}
