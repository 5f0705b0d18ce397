import { createContext, use, type Context } from 'react';
import type { Language } from '@domain/language/language';

export const LanguageContext: Context<Language | null> = createContext<Language | null>(null);

/** The messages and date formats of whoever is reading the page. */
export function useLanguage(): Language {
  const language = use(LanguageContext);
  if (!language) throw new Error('No LanguageContext is above this component.');
  return language;
}
