import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useMemo, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import * as z from 'zod/mini';
import { removalSchema, type Removal } from '@domain/bookings/booking';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useApi } from '@/lib/api/use-api';
import { once } from '@/lib/live/source';
import { useLive } from '@/lib/live/use-live';
import { useAction } from '@/lib/use-action';
import { LoadFailure } from '@/ui/load-failure';
import { Rows } from '@/ui/rows';
import { Note } from '@/ui/section';
import { manageWording } from '@/wording/manage';

const wording = manageWording.removed;

export function RemovedList({ groupId }: { groupId: string }): ReactNode {
  const api = useApi();
  const path = `/groups/${groupId}/removed`;
  const { data, error, retry } = useLive(
    useMemo(
      () => once(async () => z.array(removalSchema).parse(await api('GET', path))),
      [api, path],
    ),
  );
  const letBack = useAction(async ({ userId, userName }: Removal) => {
    await api('DELETE', `${path}/${userId}`);
    toast.success(wording.done(userName));
    retry();
  }, wording.failed);

  if (error)
    return (
      <LoadFailure heading="h3" title={manageWording.people.failed} error={error} onRetry={retry} />
    );
  if (!data) return <Skeleton />;
  if (data.length === 0) return <Note>{wording.nobody}</Note>;
  return (
    <>
      <Note>{wording.hint}</Note>
      <Rows>
        {data.map((person) => (
          <li key={person.userId}>
            <PersonAvatar name={person.userName} photo={person.userPhoto} size={36} />
            <Typography variant="subtitle1" dir="auto" sx={{ flex: 1, mx: 1 }}>
              {person.userName}
            </Typography>
            <Button
              variant="outlined"
              size="small"
              disabled={letBack.busy}
              onClick={() => letBack.run(person)}
            >
              {wording.letBack}
            </Button>
          </li>
        ))}
      </Rows>
    </>
  );
}
