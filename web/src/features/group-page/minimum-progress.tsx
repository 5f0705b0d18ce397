import { styled } from '@mui/material/styles';
import { CircleCheck, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { placesTowardMinimum } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { Callout } from '@/ui/callout';

/** More than these could not be counted at a glance, so each then stands for a share. */
const MOST_STEPS = 12;

const Steps = styled('div')(({ theme }) => ({
  display: 'flex',
  gap: 4,
  margin: '6px 0 8px',
  span: {
    flex: 1,
    height: 8,
    borderRadius: RADIUS.pill,
    backgroundColor: theme.vars.palette.action.selected,
    transition: 'background-color 600ms',
  },
  '[data-reached="true"]': { backgroundColor: theme.vars.palette.success.main },
}));

/** How near a group is to the minimum that it needs to go ahead. */
export function MinimumProgress({ group }: { group: Group }): ReactNode {
  const { t, format } = useLanguage();
  const { minMembers, decideAt, confirmed, timeZone, admission } = group;
  const wording = admission === 'turns' ? 'minimum.withDraw' : 'minimum';
  if (confirmed) {
    return (
      <Callout icon={CircleCheck} tone="good" title={t('conditions.minimum.confirmed')}>
        {t(`conditions.${wording}.confirmedText`)}
      </Callout>
    );
  }
  if (!decideAt) return null;

  const booked = placesTowardMinimum(group);
  const missing = minMembers - booked;
  const steps = Math.min(minMembers, MOST_STEPS);
  const reached = Math.floor((steps * booked) / minMembers);
  return (
    <Callout
      icon={Flag}
      tone={missing > 0 ? 'pending' : 'good'}
      title={
        missing > 0
          ? t('conditions.minimum.missing', { count: missing })
          : t(`conditions.${wording}.enough`)
      }
    >
      <Steps aria-hidden>
        {Array.from({ length: steps }, (_, step) => (
          <span key={step} data-reached={step < reached} />
        ))}
      </Steps>
      {t(`conditions.${wording}.rule`, {
        count: minMembers,
        deadline: format.moment(decideAt, timeZone),
      })}
      {admission === 'approval' && ` ${t('conditions.minimum.onceAdmitted')}`}
    </Callout>
  );
}
