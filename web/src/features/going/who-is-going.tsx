import type { ReactNode } from 'react';
import { isActive } from '@domain/bookings/booking';
import { hasEnded } from '@domain/groups/group';
import { can, type Actor } from '@domain/permissions';
import { useLanguage } from '@/locales/use-language';
import { keepFocus } from '@/ui/keep-focus';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { Note } from '@/ui/section';
import { useHidesWhenGoing } from './api/watch-privacy';
import { Faces } from './faces';
import { GoingFrame, Unnamed, type GoingProps } from './going-frame';
import { ShownChoice } from './shown-choice';

const ShowGoingButton = lazySection(
  async () => (await import('./show-going-button')).ShowGoingButton,
);

interface Props extends GoingProps {
  actor: Actor;
  /** Whether they have no place, and could get one. */
  couldBook: boolean;
}

/** Gives what a booking would show of this member, once that is known. */
function IfBooked(props: { actor: Actor; children: (own?: string) => ReactNode }): ReactNode {
  const { t } = useLanguage();
  const { data: hides } = useHidesWhenGoing(props.actor.uid);
  if (hides === undefined) return props.children();
  // Whoever hid in an earlier booking of this group stays hidden.
  const hidden = hides || props.actor.booking?.shown === false;
  return props.children(t(`going.ifBooked.${hidden ? 'hidden' : 'shown'}`));
}

/** Who is going, as a signed-in member may see it. */
export function WhoIsGoing({ actor, couldBook, ...going }: Props): ReactNode {
  const { t } = useLanguage();
  const { group, now } = going;
  const { booking } = actor;
  const organises = can(actor, 'edit', group);
  const seesFaces = group.showGoing && group.bookedCount > 0 && can(actor, 'see-going', group);

  const withOwn = (show: (own?: string) => ReactNode) =>
    couldBook && group.showGoing ? <IfBooked actor={actor}>{show}</IfBooked> : show('');
  const audience = (own?: string) => (
    <Note>
      {t(`groupPeople.shownTo.${group.clubId ? 'club' : 'group'}`)} {own}
    </Note>
  );
  const controls = (
    <>
      {/* Until then, this is on their ticket. */}
      {isActive(booking) && (group.calledOff || hasEnded(group, now)) && (
        <ShownChoice group={group} booking={booking} />
      )}
      {organises && (
        <LazyPart>
          <ShowGoingButton group={group} />
        </LazyPart>
      )}
    </>
  );

  return (
    <div ref={keepFocus}>
      {seesFaces ? (
        <Faces {...going}>
          {!isActive(booking) && withOwn(audience)}
          {controls}
        </Faces>
      ) : (
        <GoingFrame {...going}>
          {organises && !group.showGoing ? (
            <Note>{t('going.offByYou')}</Note>
          ) : (
            withOwn((own) => <Unnamed {...going} own={own} />)
          )}
          {controls}
        </GoingFrame>
      )}
    </div>
  );
}
