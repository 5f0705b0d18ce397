import { use, useMemo, useSyncExternalStore } from 'react';
import { MINUTE } from '@domain/time/instant';
import { FirstViewContext } from './first-view';

const thisMinute = (): number => Date.now() - (Date.now() % MINUTE);

function subscribe(onTick: () => void): () => void {
  let timer: number;
  function tick(): void {
    onTick();
    timer = window.setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  }
  tick();
  // Timers stand still while a phone sleeps.
  document.addEventListener('visibilitychange', onTick);
  return () => {
    window.clearTimeout(timer);
    document.removeEventListener('visibilitychange', onTick);
  };
}

/** The present minute. Groups start on the minute, so a status changes exactly when it should. */
export function useNow(): Date {
  const renderedAt = use(FirstViewContext)?.now.getTime();
  const minute = useSyncExternalStore(subscribe, thisMinute, () => renderedAt ?? thisMinute());
  return useMemo(() => new Date(minute), [minute]);
}
