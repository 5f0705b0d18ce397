import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { couldAsk, type Standing } from '@/features/bookings/booking-state';
import { GoingFrame, Unnamed } from '@/features/going/going-frame';
import { LazyPart, lazySection } from '@/ui/lazy-part';

const Hosts = lazySection(async () => (await import('@/features/going/hosts')).Hosts);

const WhoIsGoing = lazySection(
  async () => (await import('@/features/going/who-is-going')).WhoIsGoing,
);

/** It has its height before the hosts come, so that they move nothing. */
const HOSTS_ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  height: 42,
  'html:not([data-signed-in]) &:empty': { display: 'none' },
};

interface Props {
  group: Group;
  /** Undefined until the rest of the page has loaded. */
  standing: Standing | undefined;
  now: Date;
}

/** The hosts and who is going. A visitor gets the count, and none of their code. */
export function GroupPeople({ group, standing, now }: Props): ReactNode {
  const count = (
    <GoingFrame group={group} now={now}>
      <Unnamed group={group} now={now} />
    </GoingFrame>
  );
  return (
    <>
      {group.clubId && (
        <Box sx={HOSTS_ROW}>
          {standing?.uid && (
            <LazyPart>
              <Hosts clubId={group.clubId} />
            </LazyPart>
          )}
        </Box>
      )}
      {standing?.uid ? (
        <LazyPart fallback={count}>
          <WhoIsGoing
            key={group.id}
            group={group}
            actor={{ ...standing, uid: standing.uid }}
            couldBook={couldAsk(standing, now)}
            now={now}
          />
        </LazyPart>
      ) : (
        count
      )}
    </>
  );
}
