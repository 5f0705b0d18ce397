import { pages } from './pages/index';
import { time } from './time';

/** All that people read, as ICU messages. docs/operating.md says how to reword one. */
export const en = { ...pages, time } as const;
