import type { ReactNode } from 'react';
import { emojiPath } from './emoji-path';

/** An emoji as a decorative picture, the same on every device. */
export function Emoji({ emoji, size }: { emoji: string; size: number }): ReactNode {
  return <img src={emojiPath(emoji)} alt="" width={size} height={size} loading="lazy" />;
}
