import LinearProgress from '@mui/material/LinearProgress';
import type { ReactNode } from 'react';
import { placesTowardMinimum } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { Note, Section } from '@/ui/section';

export function MinimumState({ group }: { group: Group }): ReactNode {
  const { t, format } = useLanguage();
  const { minMembers, decideAt } = group;
  const booked = placesTowardMinimum(group);
  if (minMembers === 0) return null;
  const rule = t('manage.minimum.rule', { least: minMembers, hours: group.decideHoursBefore });

  if (!decideAt) {
    return (
      <Section
        title={t('manage.minimum.title')}
        badge={<Badge hue={HUES.good}>{t('manage.minimum.confirmed')}</Badge>}
      >
        <Note>
          {rule} {!group.confirmed && t('manage.minimum.skipped')}
        </Note>
      </Section>
    );
  }

  const short = minMembers - booked;
  const badge =
    short > 0 ? (
      <Badge hue={HUES.pending}>{t('manage.minimum.short', { count: short })}</Badge>
    ) : (
      <Badge hue={HUES.good}>{t('manage.minimum.met')}</Badge>
    );
  return (
    <Section title={t('manage.minimum.title')} badge={badge}>
      <LinearProgress
        variant="determinate"
        value={Math.min(100, (booked / minMembers) * 100)}
        aria-hidden
      />
      <Note>
        {rule} {t('manage.minimum.decided', { moment: format.moment(decideAt, group.timeZone) })}
      </Note>
      {group.requestCount > 0 && (
        <Note>
          {t(
            `manage.minimum.${group.admission === 'approval' ? 'requestsLeftOut' : 'requestsCount'}`,
          )}
        </Note>
      )}
    </Section>
  );
}
