import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactNode } from 'react';
import { hasEnded, type Group } from '@domain/groups/group';
import type { Series, SeriesMeeting } from '@domain/series/series';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { ShareButton } from '@/ui/share-button';
import { DateLinks } from './date-links';

const AT_FIRST = 10;

interface Props {
  group: Group;
  series: Series;
  now: Date;
  caption: (meeting: SeriesMeeting) => ReactNode;
}

/** The rhythm of a meeting's series, and the way to its other dates. */
export function SeriesDates({ group, series, now, caption }: Props): ReactNode {
  const { t } = useLanguage();
  const titleId = useId();
  const [showAll, setShowAll] = useState(false);
  const { meetings } = series;
  const ahead = meetings.filter(
    ({ id, startsAt }) => !hasEnded({ ...group, startsAt }, now) || id === group.id,
  );
  const shown = showAll ? meetings : ahead.slice(0, AT_FIRST);

  return (
    <section aria-labelledby={titleId}>
      <Typography variant="h3" component="h2" id={titleId}>
        {t(`series.every.${series.every}`)}
      </Typography>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
        {t('series.intro')}
      </Typography>
      <DateLinks
        meetings={shown}
        timeZone={group.timeZone}
        now={now}
        pathOf={paths.group}
        caption={caption}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        <ShareButton title={group.groupName} path={paths.series(series.id)}>
          {t('series.share')}
        </ShareButton>
        {shown.length < meetings.length && (
          <Button size="small" onClick={() => setShowAll(true)}>
            {t('series.showAll', { count: meetings.length })}
          </Button>
        )}
      </Box>
    </section>
  );
}
