import { expect, test } from 'vitest';
import { CATALOGS } from '../../functions/src/domain/language/catalogs';
import { catalogFaults, messagesOf } from './check-catalogs';

test.for(Object.entries(CATALOGS))('%s has every message, with the same values', ([, catalog]) => {
  expect(messagesOf(catalog).length).toBeGreaterThan(1000);
  expect(catalogFaults(catalog, CATALOGS.en)).toEqual([]);
});

test.for(['de', 'es'] as const)('%s has no sentence that is left in English', (code) => {
  const english = new Map(messagesOf(CATALOGS.en));
  const words = (text: string) =>
    text.replace(/\{\w+\}|"[\w-]+"|\S+@\S+/g, '').match(/\p{L}{3,}/gu) ?? [];
  const same = messagesOf(CATALOGS[code]).filter(
    ([id, text]) => english.get(id) === text && !id.startsWith('stored.'),
  );
  expect(same.filter(([, text]) => words(text).length > 3)).toEqual([]);
});

test('each kind of fault is named', () => {
  const count = '{count, plural, one {# place} other {# places at {name}}}';
  const english = {
    a: { gone: 'Gone', blank: 'Blank', broken: 'Hi {name}', count, fine: '{n} h' },
  };
  const own = {
    a: {
      blank: ' ',
      broken: 'Hallo {name',
      count: '{count} Plätze',
      fine: '{n, plural, one {# Stunde} other {# Stunden}}',
      extra: 'Extra',
    },
  };
  expect(catalogFaults(own, english)).toEqual([
    'a.gone is missing.',
    'a.blank is missing.',
    'a.broken has a brace or a plural that is not well formed.',
    'a.count has {count}, and English {count} {name}.',
    'a.extra is not among the English messages.',
  ]);
});
