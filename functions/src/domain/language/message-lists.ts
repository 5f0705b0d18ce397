import { en } from '../../locales/en/index';

// Lists that an operator can lengthen, shorten or reorder in the catalog alone.

const keysOf = <Key extends string>(entries: Record<Key, unknown>) => Object.keys(entries) as Key[];

export const STORIES: (keyof typeof en.home.stories.entries)[] = keysOf(en.home.stories.entries);

export const FAQ_ENTRIES: (keyof typeof en.home.faq.entries)[] = keysOf(en.home.faq.entries);
