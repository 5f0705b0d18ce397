import { readFileSync } from 'node:fs';
import { inRoot } from '../lib/folders';

/** Each is known by a phrase that an operator's own text would not keep. */
const SAMPLES = [
  { what: 'the testimonials', file: 'functions/src/locales/en/pages/home.ts', phrase: /sample/i },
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

export function samplesInPlace(): string[] {
  return SAMPLES.filter(({ file, phrase }) => phrase.test(readFileSync(inRoot(file), 'utf8'))).map(
    ({ what, file }) => `${what}, in ${file}`,
  );
}
