import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { groupStatus } from '@domain/groups/group';
import { calledOffReason } from '@domain/groups/shortfall';
import { REPLACED_BY_TICKET } from '@/entities/booking/ticket-anchor';
import { GroupCover } from '@/entities/group/group-cover';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { Description } from '@/ui/description';
import { keepFocus } from '@/ui/keep-focus';
import { AdmissionRule, OpeningRule } from './admission-rule';
import { BookingPanel } from './booking-panel';
import { CoverWash } from './cover-wash';
import { GroupFacts, type GroupFactsProps } from './group-facts';
import { GroupFrame } from './group-frame';
import { GroupHeading } from './group-heading';
import { LatestMeter } from './count-first';
import { MinimumProgress } from './minimum-progress';
import { OrganisedBy } from './organised-by';
import { QuestionRule } from './question-rule';

const CARDS = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1.5,
  // Alone, the panel would leave an empty row behind where it becomes a bar.
  '&:has(> :only-child)': { display: 'contents' },
};

const RULES = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1.5,
  '&:empty': { display: 'none' },
  ...REPLACED_BY_TICKET,
};

interface GroupViewProps extends GroupFactsProps {
  now: Date;
  isOrganiser: boolean;
  /** What the viewer can do about a place; shown in the booking panel. */
  action: ReactNode;
  /** Where a member who has yet to ask would stand in the draw. */
  drawStanding?: ReactNode;
  /** The form that books by mail. */
  forVisitors?: ReactNode;
  /** Small buttons for everyone, such as Share. */
  tools?: ReactNode;
  /** These three come after the page has loaded, so they stand low, where they move little. */
  forMembers?: ReactNode;
  otherDates?: ReactNode;
  moreDates?: ReactNode;
  /** The hosts, and who is going. */
  people: ReactNode;
  conversation: ReactNode;
  footnote?: ReactNode;
}

/** The whole group page. */
export function GroupView(props: GroupViewProps): ReactNode {
  const { t } = useLanguage();
  const { now, isOrganiser, action, tools, forMembers, otherDates, footnote, ...rest } = props;
  const { forVisitors, drawStanding, moreDates, people, conversation, ...facts } = rest;
  const { group } = facts;
  const status = groupStatus(group, now);
  const below = (
    <>
      <div>
        <Typography variant="h3" component="h2" sx={{ mb: 1.5 }}>
          {t('group.about')}
        </Typography>
        <Description of={group} />
      </div>
      {otherDates}
      {moreDates}
      {conversation}
      {footnote}
    </>
  );
  return (
    <GroupFrame
      wash={<CoverWash group={group} />}
      cover={<GroupCover group={group} variant="banner" />}
      people={
        <>
          <OrganisedBy group={group} under="cover" />
          {people}
        </>
      }
      below={below}
    >
      <GroupHeading group={group} status={status} isOrganiser={isOrganiser} />
      {group.calledOff && (
        <Callout icon={CalendarX} tone="bad" title={t('group.calledOff')}>
          <div dir="auto">{calledOffReason(group, t)}</div>
        </Callout>
      )}
      <GroupFacts {...facts} />
      {status === 'upcoming' && (
        <Box sx={RULES}>
          <OpeningRule group={group} now={now} />
          <AdmissionRule group={group} now={now} drawStanding={drawStanding} />
        </Box>
      )}
      {forVisitors}
      <Box ref={keepFocus} sx={CARDS}>
        <BookingPanel meter={<LatestMeter group={group} now={now} />} action={action} />
        {forMembers}
        {status === 'upcoming' && <MinimumProgress group={group} />}
        {status === 'upcoming' && <QuestionRule group={group} />}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, ...REPLACED_BY_TICKET }}>{tools}</Box>
    </GroupFrame>
  );
}

export function GroupViewSkeleton(): ReactNode {
  const { t } = useLanguage();
  return (
    <div role="progressbar" aria-label={t('group.loadingGroup')}>
      <GroupFrame
        cover={<Skeleton variant="rounded" height="100%" sx={{ borderRadius: 'inherit' }} />}
      >
        <div>
          <Skeleton width="40%" height={32} />
          <Skeleton width="85%" height={64} />
          <Skeleton width="50%" height={32} />
        </div>
        <Skeleton variant="rounded" height={272} />
        <Skeleton variant="rounded" height={94} />
      </GroupFrame>
    </div>
  );
}
