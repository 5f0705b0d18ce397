import { SITE } from '../site';
import { DEFAULT_ACCENT } from './default-accent';
import { deriveAccent, type Accent } from './derive-accent';

/** The site's. A build holds only this value: see scripts/lib/inline-settings.ts. */
export const ACCENT: Accent = SITE.accent ? deriveAccent(SITE.accent) : DEFAULT_ACCENT;
