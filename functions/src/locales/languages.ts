/** Each language that has a folder here, by the name that its own readers know. */
export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch', es: 'Español' } as const;

export type LanguageCode = keyof typeof LANGUAGE_NAMES;
