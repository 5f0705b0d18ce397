import { readFileSync } from 'node:fs';
import type { Site } from '../../functions/src/domain/site';
import { inRoot } from '../lib/folders';

const TESTIMONIALS = {
  what: 'the testimonials',
  file: 'functions/src/locales/en/pages/home.ts',
  phrase: /sample/i,
};

/** Each is known by a phrase that an operator's own text would not keep. */
const SAMPLES = [
  TESTIMONIALS,
  {
    what: 'the privacy notice',
    file: 'functions/src/locales/en/pages/privacy.ts',
    phrase: /sample/i,
  },
  {
    what: 'the social links',
    file: 'functions/site.json',
    phrase: /joinmastodon\.org|"https:\/\/github\.com"/,
  },
];

export function samplesInPlace({ testimonials }: Pick<Site, 'testimonials'>): string[] {
  const shown = SAMPLES.filter((sample) => testimonials || sample !== TESTIMONIALS);
  return shown
    .filter(({ file, phrase }) => phrase.test(readFileSync(inRoot(file), 'utf8')))
    .map(({ what, file }) => `${what}, in ${file}`);
}
