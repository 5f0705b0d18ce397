import type { ReactNode } from 'react';

/** The value for a message to mark where an element goes. */
export const SLOT = '\uFFFC';

/** A message with an element in it, such as a link, wherever its language puts that. */
export function Sentence({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const [before, after] = text.split(SLOT);
  return (
    <>
      {before}
      {children}
      {after}
    </>
  );
}
