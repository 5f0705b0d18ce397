import { useEffect, useEffectEvent, useState, type RefObject } from 'react';

const isTextField = (target: EventTarget | null) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/**
 * Takes a file that is dropped or pasted anywhere while the zone is showing: after a drop that
 * missed, the browser would open the file in place of the form. Returns whether one is hovering.
 */
export function useDroppedFile(
  zone: RefObject<HTMLElement | null>,
  onFile: (file: File) => void,
): boolean {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent(onFile);

  useEffect(() => {
    function claims(event: Event, data: DataTransfer | null): data is DataTransfer {
      const wanted = Boolean(zone.current?.offsetParent && data?.types.includes('Files'));
      if (wanted) event.preventDefault();
      return wanted;
    }
    function receive(event: Event, data: DataTransfer | null): void {
      setHovering(false);
      if (claims(event, data) && data.files[0]) take(data.files[0]);
    }
    function paste(event: ClipboardEvent): void {
      // Word processors copy a picture of the text along with it.
      const isText = isTextField(event.target) && event.clipboardData?.types.includes('text/plain');
      if (!isText) receive(event, event.clipboardData);
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', (drag) => setHovering(claims(drag, drag.dataTransfer)), {
      signal,
    });
    addEventListener('dragleave', (drag) => drag.relatedTarget ?? setHovering(false), { signal });
    addEventListener('drop', (drop) => receive(drop, drop.dataTransfer), { signal });
    addEventListener('paste', paste, { signal });
    return () => listening.abort();
  }, [zone]);

  return hovering;
}
