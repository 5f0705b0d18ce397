import Box from '@mui/material/Box';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { WITH_TICKET } from '@/entities/booking/ticket-anchor';
import { Tile } from '@/entities/group/date-tile';
import { Fact, PriceFact, WhenFact, WhereFact } from '@/entities/group/facts';
import { useLanguage } from '@/locales/use-language';

const LIST = {
  display: 'grid',
  gap: 3,
  m: 0,
  p: 0,
  // The ticket says when, where and the price. Without `li`, any change to the page would restyle all of it.
  [`${WITH_TICKET} & > li:not(:last-child)`]: { display: 'none' },
};

export interface GroupFactsProps {
  group: Group;
  /** Undefined until the page runs in a browser. */
  viewerTimeZone: string | undefined;
  /** One line on how to get in: the join link, or what stands in for it. */
  access: ReactNode;
}

/** When, where, the price and how many. */
export function GroupFacts({ group, viewerTimeZone, access }: GroupFactsProps): ReactNode {
  const { t } = useLanguage();
  const limits = [
    t('group.maxMembers', { count: group.maxMembers }),
    group.decideAt !== null && t('group.minMembers', { count: group.minMembers }),
    group.maxGuests > 0 && t('group.guestsWelcome'),
    group.verifiedOnly && t('group.verifiedOnly'),
    group.requestCount > 0 &&
      !group.drawAt &&
      !group.calledOff &&
      t('group.asking', { count: group.requestCount }),
    group.waitlistCount > 0 && t('group.waiting', { count: group.waitlistCount }),
  ];
  return (
    <Box component="ul" sx={LIST}>
      <WhenFact early group={group} viewerTimeZone={viewerTimeZone} />
      <WhereFact group={group}>{access}</WhereFact>
      {group.price && <PriceFact price={group.price}>{t('group.priceNote')}</PriceFact>}
      <Fact
        tile={
          <Tile>
            <UsersRound size={22} />
          </Tile>
        }
        title={t('group.alreadyBooked', { count: group.bookedCount })}
      >
        {limits.filter(Boolean).join(' · ')}
      </Fact>
    </Box>
  );
}
