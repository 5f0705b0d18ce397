import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRequest } from '@domain/bookings/booking';
import { keeperOfTurns } from '@domain/bookings/turns';
import { isUpcoming, placesLeft } from '@domain/groups/group';
import { describeAsking, requestStage } from '@/entities/group/availability';
import { Tile } from '@/entities/group/date-tile';
import { Fact } from '@/entities/group/facts';
import { useLanguage } from '@/locales/use-language';
import type { BookedGroup } from './arrange-bookings';
import { DrawStanding } from './draw-standing';
import { explainDraw } from './explain-draw';

const TILE = (
  <Tile>
    <Dices size={22} />
  </Tile>
);

/** On a ticket: its member's chances before the draw, and their result after it. */
export function DrawFact({ group, booking, now }: BookedGroup & { now: Date }): ReactNode {
  const { t } = useLanguage();
  const result = explainDraw({ group, booking }, t);
  if (result)
    return (
      <Fact tile={TILE} title={result.rank}>
        {result.why}
      </Fact>
    );
  if (!isRequest(booking) || !isUpcoming(group, now) || requestStage(group, now) !== 'draw')
    return null;

  const { places } = booking;
  const fits = places <= placesLeft(group) || places === 1;
  return (
    <Fact tile={TILE} title={describeAsking(group, t)}>
      {!fits ? (
        t('gettingIn.standing.tooLarge', { places })
      ) : keeperOfTurns(group) ? (
        <DrawStanding group={group} userId={booking.userId} />
      ) : (
        t('conditions.draw.byLot')
      )}
    </Fact>
  );
}
