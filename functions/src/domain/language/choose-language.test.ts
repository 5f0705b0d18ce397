import { expect, onTestFinished, test, vi } from 'vitest';
import { chooseLanguage, pageLanguage } from './choose-language';
import { chooseLocale, switchedLanguage } from './choose-locale';

const EVENING = new Date('2027-03-20T19:30Z');

test.for([
  [[], 'en-US', 'Mar 20, 2027', '7:30 PM'],
  [['en-US', 'de'], 'en-US', 'Mar 20, 2027', '7:30 PM'],
  [['en'], 'en-US', 'Mar 20, 2027', '7:30 PM'],
  [['en-GB'], 'en-GB', '20 Mar 2027', '19:30'],
  [['en-AU'], 'en-AU', '20 Mar 2027', '7:30 pm'],
  [['de'], 'de', '20. März 2027', '19:30'],
  [['DE-at', 'en'], 'de-AT', '20. März 2027', '19:30'],
  [['es-ES'], 'es-ES', '20 mar 2027', '19:30'],
  [['es-MX'], 'es-MX', '20 mar 2027', expect.stringMatching(/^7:30 p\. ?m\.$/)],
  [['ca', 'es', 'en'], 'es', '20 mar 2027', '19:30'],
  // English, with the clock and the order of the reader's first locale.
  [['fr-FR', 'fr', 'en-US'], 'en-GB', '20 Mar 2027', '19:30'],
  [['ja'], 'en-US-u-hc-h23', 'Mar 20, 2027', '19:30'],
  [['hi-IN'], 'en-GB-u-hc-h12', '20 Mar 2027', '7:30 pm'],
  [['*'], 'en-US', 'Mar 20, 2027', '7:30 PM'],
  [['en_US!'], 'en-US', 'Mar 20, 2027', '7:30 PM'],
  [['de-QQ-x-made-up'], 'de', '20. März 2027', '19:30'],
] as const)('a reader of %j gets %s', ([preferred, locale, date, time]) => {
  const { format, ...language } = chooseLanguage(preferred);
  expect(language.locale).toBe(locale);
  expect([format.dayAndYear(EVENING, 'UTC'), format.time(EVENING, 'UTC')]).toEqual([date, time]);
  // As when it has been stored, and is read again.
  expect(chooseLocale([locale])).toBe(locale);
});

test('the switch sets the language, and a German keeps their clock in English', () => {
  expect(chooseLocale(['de-DE', 'en-US'], switchedLanguage('a=1; __session=en'))).toBe('en-GB');
  expect(chooseLocale(['en-US'], switchedLanguage('__session=de'))).toBe('de');
  expect(chooseLocale(['es-MX'], switchedLanguage('__session=fr; x__session=de'))).toBe('es-MX');
});

test('a site gives only the languages that it offers, and else its first', () => {
  expect(chooseLocale(['es', 'en-US'], undefined, ['de'])).toBe('de');
  expect(chooseLocale(['fr', 'en'], undefined, ['de', 'en'])).toBe('en-GB');
  expect(chooseLocale([], undefined, ['de', 'en'])).toBe('de');
});

test('a locale that comes again makes no formatter, which each request would pay for', () => {
  chooseLocale(['en-NZ']);
  const formatters = vi.spyOn(Intl, 'DateTimeFormat');
  onTestFinished(() => formatters.mockRestore());
  expect(chooseLocale(['en-NZ'])).toBe('en-NZ');
  expect(formatters).not.toHaveBeenCalled();
});

test('a browser writes a date as its server did, and any other in its own way', () => {
  const dates: Record<string, string> = {};
  expect(pageLanguage('en-GB', dates).format.day(EVENING, 'UTC')).toBe('20 Mar');
  const ofAnotherRuntime = Object.fromEntries(Object.keys(dates).map((key) => [key, '20 Mar.']));
  const { format } = pageLanguage('en-GB', ofAnotherRuntime);
  expect(format.day(EVENING, 'UTC')).toBe('20 Mar.');
  expect(format.day(EVENING, 'Asia/Tokyo')).toBe('21 Mar');
});

test('a date tile has the bare day in any language', () => {
  expect(chooseLanguage(['de']).format.tile(EVENING, 'UTC').day).toBe('20');
});
