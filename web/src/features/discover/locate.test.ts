import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { locate } from './locate';

function device(
  getCurrentPosition: (found: (position: object) => void, failed: (error: object) => void) => void,
): void {
  vi.stubGlobal('navigator', { geolocation: { getCurrentPosition } });
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('gives only a rounded position', async () => {
  device((found) => found({ coords: { latitude: 51.50735, longitude: -0.12776, accuracy: 5 } }));
  expect(await locate()).toEqual({ lat: 51.5, lng: -0.15 });
});

test.each([
  [1, 'denied'],
  [2, 'unavailable'],
  [3, 'timeout'],
])('error %i is told as %s', async (code, reason) => {
  device((_, failed) => failed({ code }));
  expect(await locate()).toBe(reason);
});

test('a browser that cannot tell says so', async () => {
  vi.stubGlobal('navigator', {});
  expect(await locate()).toBe('unavailable');
});

test('gives up on a permission that is never answered', async () => {
  device(vi.fn());
  const answer = locate();
  vi.runAllTimers();
  expect(await answer).toBe('timeout');
});
