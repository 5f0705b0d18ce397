import { readFileSync } from 'node:fs';
import type { Site } from '../../functions/src/domain/site';
import { inRoot } from '../lib/folders';

/** How each language marks a sample. An operator's own text would not keep these words. */
const SAMPLE = /sample|Beispiel ·|Mustertext|Ejemplo ·|aviso de ejemplo/i;

const SOCIAL_LINKS = {
  what: 'the social links',
  file: 'functions/site.json',
  phrase: /joinmastodon\.org|"https:\/\/github\.com"/,
};

export function samplesInPlace(site: Pick<Site, 'testimonials' | 'languages'>): string[] {
  const inEachLanguage = (what: string, page: string) =>
    site.languages.map((code) => ({
      what,
      file: `functions/src/locales/${code}/pages/${page}.ts`,
      phrase: SAMPLE,
    }));
  return [
    ...(site.testimonials ? inEachLanguage('the testimonials', 'home') : []),
    ...inEachLanguage('the privacy notice', 'privacy'),
    SOCIAL_LINKS,
  ]
    .filter(({ file, phrase }) => phrase.test(readFileSync(inRoot(file), 'utf8')))
    .map(({ what, file }) => `${what}, in ${file}`);
}
