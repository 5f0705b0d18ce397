import { afterEach, expect, test, vi } from 'vitest';
import { rememberCity, rememberedCity } from './remembered-city';

afterEach(() => void vi.unstubAllGlobals());

test.each([null, 'not JSON', '{"id":7}'])('%s in the storage is no city', (stored) => {
  vi.stubGlobal('localStorage', { getItem: () => stored });
  expect(rememberedCity()).toBeUndefined();
});

test('a browser that refuses storage only forgets', () => {
  function refuse(): never {
    throw new Error('Denied');
  }
  vi.stubGlobal('localStorage', { getItem: refuse, removeItem: refuse });
  expect(() => rememberCity(null)).not.toThrow();
  expect(rememberedCity()).toBeUndefined();
});
