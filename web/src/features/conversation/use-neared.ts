import { useEffect, useState, type RefObject } from 'react';

/** How far ahead of the screen to look, once the reader has begun to scroll. */
const AHEAD = '600px';

/** Whether an element has been on the screen, scrolled towards or asked for, since the page was `ready`. */
export function useNeared(
  element: RefObject<HTMLElement | null>,
  ready: boolean,
  asked: boolean,
): boolean {
  const [neared, setNeared] = useState(false);
  const [scrolled, setScrolled] = useState(false);
  if (ready && asked && !neared) setNeared(true);

  useEffect(() => {
    if (!ready || neared || !element.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNeared(true),
      { rootMargin: scrolled ? AHEAD : '0px' },
    );
    const onScroll = () => setScrolled(true);
    observer.observe(element.current);
    window.addEventListener('scroll', onScroll, { once: true });
    return () => {
      observer.disconnect();
      window.removeEventListener('scroll', onScroll);
    };
  }, [element, ready, neared, scrolled]);

  return neared;
}
