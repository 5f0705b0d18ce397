import type { ReactNode } from 'react';
import { placesLeft, type Group } from '@domain/groups/group';
import type { Language } from '@domain/language/language';
import { availabilityOf } from '@/entities/group/availability';
import { describePlaces } from '@/entities/group/places-meter';
import { paths } from '@/lib/paths';

interface Props {
  group: Group;
  now: Date;
  language: Language;
}

/** In the words of the club's own page. */
function State({ group, now, language }: Props): ReactNode {
  const { t } = language;
  if (group.calledOff) return <span className="off">{t('group.status.called-off')}</span>;
  const availability = availabilityOf(group, now);
  const full = placesLeft(group) === 0;
  const open = !full && !availability.startsWith('opens');
  return (
    <>
      <span className={open ? 'open' : undefined}>
        {describePlaces(group, availability, language).label}
      </span>{' '}
      {full && availability === 'first-come' && (
        <span>{t('clubPage.dates.waitlist', { count: group.waitlistCount })}</span>
      )}{' '}
      {group.admission !== 'first-come' && <span>{t(`group.admissions.${group.admission}`)}</span>}
    </>
  );
}

export function EmbedRow(props: Props): ReactNode {
  const {
    group,
    language: { t, format },
  } = props;
  const { startsAt, timeZone } = group;
  const { month, day } = format.tile(startsAt, timeZone);
  const clock = { time: format.time(startsAt, timeZone), zone: format.zone(timeZone) };
  return (
    <li className={group.calledOff ? 'called-off' : undefined}>
      <a href={paths.group(group.id)} target="_blank" rel="noopener">
        <span className="tile" aria-hidden>
          <small>{month}</small> <b>{day}</b>
        </span>
        <div>
          <p className="when">
            <span>{format.date(startsAt, timeZone)}</span>{' '}
            <span>{t('clubPage.dates.time', clock)}</span>
          </p>
          <h2 dir="auto">{group.groupName}</h2>
          <p>
            <bdi>{group.meetingType === 'online' ? t('group.online') : group.location}</bdi>
            {group.price && (
              <>
                {' '}
                · <bdi>{group.price}</bdi>
              </>
            )}
          </p>
        </div>
        <p className="state">
          <State {...props} />
        </p>
      </a>
    </li>
  );
}
