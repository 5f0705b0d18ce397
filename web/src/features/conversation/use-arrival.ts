import { useCallback, useState } from 'react';
import type { Message } from '@domain/conversation/message';
import type { Row } from './steady-list';

interface Arrival {
  /** The latest message that someone else has written since the threads loaded. */
  arrived: Message | undefined;
  onShown: (message: Message) => void;
}

export function useArrival(threads: Row[] | undefined, uid: string): Arrival {
  // By the server's clock, since the browser's may be wrong.
  const [since, setSince] = useState<Date>();
  if (threads && !since) setSince(threads[0]?.message.activeAt ?? new Date(0));

  const [arrived, setArrived] = useState<Message>();
  const onShown = useCallback(
    (message: Message) => {
      if (!since || message.userId === uid) return;
      setArrived((last) => (message.createdAt > (last?.createdAt ?? since) ? message : last));
    },
    [since, uid],
  );
  return { arrived, onShown };
}
