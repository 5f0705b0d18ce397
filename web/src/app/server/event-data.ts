import { plainDescription } from '@domain/descriptions/description';
import { opensAt, takesRequests } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { addTime, MINUTE } from '@domain/time/instant';

/** With the offset of the group's zone, so that a search result shows the local time. */
function localStart({ startDate, time, startsAt }: Group): string {
  const ahead = Math.round((Date.parse(`${startDate}T${time}Z`) - startsAt.getTime()) / MINUTE);
  const offset = new Date(Math.abs(ahead) * MINUTE).toISOString().slice(11, 16);
  return `${startDate}T${time}:00${ahead < 0 ? '-' : '+'}${offset}`;
}

/** A price is text as typed, so it describes the offer, and is not given as an amount. */
function offer(group: Group, url: string): object | undefined {
  const validFrom = opensAt(group)?.toISOString();
  if (!group.price && !validFrom) return undefined;
  return { '@type': 'Offer', url, description: group.price || undefined, validFrom };
}

/** A group as a schema.org Event. An online one is located at its page, never at its link. */
export function eventData(group: Group, url: string, image: string): object {
  const online = group.meetingType === 'online';
  return {
    '@context': 'https://schema.org',
    '@type': 'Event',
    name: group.groupName,
    description: plainDescription(group),
    url,
    image,
    startDate: localStart(group),
    endDate: addTime(group.startsAt, group.durationMinutes * MINUTE).toISOString(),
    eventStatus: `https://schema.org/${group.calledOff ? 'EventCancelled' : 'EventScheduled'}`,
    eventAttendanceMode: `https://schema.org/${online ? 'Online' : 'Offline'}EventAttendanceMode`,
    location: online
      ? { '@type': 'VirtualLocation', url }
      : {
          '@type': 'Place',
          name: group.location,
          address: {
            '@type': 'PostalAddress',
            streetAddress: group.location,
            addressLocality: group.cityName || undefined,
          },
        },
    organizer: { '@type': group.clubId ? 'Organization' : 'Person', name: group.userName },
    maximumAttendeeCapacity: group.maxMembers,
    // Places that are drawn or granted are not there for the taking.
    remainingAttendeeCapacity: takesRequests(group)
      ? undefined
      : group.maxMembers - group.bookedCount,
    offers: offer(group, url),
  };
}
