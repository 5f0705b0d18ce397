import { expect, test } from 'vitest';
import firebase from '../../firebase.json';
import { parseSite, SITE } from '../../functions/src/domain/site';
import { checkDeployment } from './check';
import { samplesInPlace } from './samples';

const MAIL = {
  SMTP_HOST: 'mail.example.org',
  SMTP_USER: 'club',
  MAIL_FROM: 'club@example.org',
  OPERATOR_EMAIL: 'me@example.org',
};

const check = (changes = {}) =>
  checkDeployment({
    projectId: 'our-club',
    env: MAIL,
    site: SITE,
    firebase,
    samples: [],
    ...changes,
  });

test('the project deploys as it is, and asks only for the secrets that its settings use', () => {
  expect(check()).toEqual({ errors: [], warnings: [], secrets: ['SMTP_PASSWORD'] });
});

test('without mail it deploys too, and says what will not work', () => {
  expect(check({ env: {} })).toEqual({
    errors: [],
    warnings: [
      expect.stringContaining('Still coming?'),
      expect.stringContaining('stored but not sent'),
    ],
    secrets: [],
  });
});

test.for([
  [{ projectId: 'demo-pastime' }, 'Name a real project'],
  [{ env: { ...MAIL, MAIL_FROM: '' } }, 'SMTP_HOST is set, so MAIL_FROM must be too'],
  [{ env: { ...MAIL, MAIL_FROM: 'Our club' } }, 'MAIL_FROM'],
  [{ env: { ...MAIL, SMTP_PORT: '25' } }, 'blocks port 25'],
  [{ env: { ...MAIL, SMTP_PORT: 'ssl' } }, 'SMTP_PORT'],
  [{ env: { ...MAIL, SMTP_PASSWORD: 'hunter2' } }, 'functions:secrets:set SMTP_PASSWORD'],
  [{ env: { ...MAIL, SMTP_HOST: 'mail.example.org:587' } }, 'SMTP_HOST=mail.example.org:587'],
  [{ env: { ...MAIL, SMTP_HOST: 'smtp://mail.example.org' } }, 'SMTP_HOST=smtp://'],
  [{ env: { ...MAIL, SMTP_USERNAME: 'club' } }, 'SMTP_USERNAME is not a setting'],
  [{ env: { ...MAIL, OPERATER_EMAIL: 'me@example.org' } }, 'OPERATER_EMAIL is not a setting'],
  [{ env: { ...MAIL, SITE_URL: 'club.example.org' } }, 'SITE_URL'],
  [{ env: { EMAILJS_SERVICE_ID: 'service' } }, 'EMAILJS_TEMPLATE_ID must be too'],
  [{ site: { ...SITE, region: 'antarctica-south1' } }, 'sends /api/** to another region'],
] as const)('%j stops it', ([changes, says]) => {
  expect(check(changes).errors.join()).toContain(says);
});

test('any other unknown name is warned of', () => {
  expect(check({ env: { ...MAIL, STMP_PORT: '465' } })).toMatchObject({
    errors: [],
    warnings: [expect.stringContaining('STMP_PORT is not a setting')],
  });
});

test('sample text is warned of', () => {
  expect(check({ samples: samplesInPlace(SITE) }).warnings.join()).toMatch(
    /testimonials.*privacy notice.*social links/,
  );
});

test('testimonials that do not show are not warned of', () => {
  expect(samplesInPlace({ ...SITE, testimonials: false }).join()).toMatch(/^the privacy notice/);
});

test('the samples of each language on offer are warned of, and of no other', () => {
  const files = (languages: typeof SITE.languages) =>
    samplesInPlace({ ...SITE, languages })
      .join()
      .match(/\w+\/pages\/\w+/g);
  expect(files(['en'])).toEqual(['en/pages/home', 'en/pages/privacy']);
  expect(files(['de', 'es'])).toEqual([
    'de/pages/home',
    'es/pages/home',
    'de/pages/privacy',
    'es/pages/privacy',
  ]);
});

test('a bad site setting is named', () => {
  expect(() => parseSite({ ...SITE, defaultTimeZone: 'Mars' })).toThrow(
    /IANA time zone.*defaultTimeZone/s,
  );
});
