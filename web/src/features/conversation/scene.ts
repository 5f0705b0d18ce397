import type { ReactNode } from 'react';
import type { Message, Writer } from '@domain/conversation/message';
import type { Group } from '@domain/groups/group';

/** What every part of a conversation needs to know. */
export interface Scene {
  group: Group;
  viewer: Writer;
  now: Date;
  /** Why the viewer cannot write, as a sentence; null if they can. */
  barred: string | null;
  /** The dialog that reports a message. */
  report: (message: Message, onClose: () => void) => ReactNode;
  /** Called for each message as it comes onto the page. */
  onShown: (message: Message) => void;
}
