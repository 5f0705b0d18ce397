import { createContext, use, useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { availabilityOf } from '@/entities/group/availability';
import { PlacesMeter } from '@/entities/group/places-meter';

const LatestGroup = createContext<Group | null>(null);

interface Props {
  group: Group;
  Page: (props: { group: Group }) => ReactNode;
}

/** Shows a change in the count at once, and draws the rest of the page when there is time. */
export function CountFirst({ group, Page }: Props): ReactNode {
  const drawn = useDeferredValue(group);
  const page = useMemo(() => <Page group={drawn} />, [Page, drawn]);
  return <LatestGroup value={group}>{page}</LatestGroup>;
}

export function LatestMeter({ group, now }: { group: Group; now: Date }): ReactNode {
  const latest = use(LatestGroup) ?? group;
  return <PlacesMeter group={latest} availability={availabilityOf(latest, now)} />;
}
