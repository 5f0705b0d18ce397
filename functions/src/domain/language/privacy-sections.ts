import { en } from '../../locales/en/index';

type Section = keyof typeof en.privacy.sections;

/** Apart from the other lists of messages, or Home would load this text too. */
export const PRIVACY_SECTIONS: Section[] = Object.keys(en.privacy.sections) as Section[];
