import { de } from '../../locales/de/index';
import { en } from '../../locales/en/index';
import { es } from '../../locales/es/index';
import type { LanguageCode } from '../../locales/languages';
import type { Catalog } from './messages';

/** In a browser, each is the catalog of the page's own language: see scripts/lib/split-catalog.ts. */
export const CATALOGS: Record<LanguageCode, Catalog> = { en, de, es };
