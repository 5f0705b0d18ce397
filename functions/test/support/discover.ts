import type { Site } from './site';

export const CITY = { london: '2643743', guildford: '2647793', paris: '2988507' };

type Point = { lat: number; lng: number };

/** From the chord between two points, which is not how the product works it out. */
export function kmBetween(...points: [Point, Point]): number {
  const [from, to] = points.map(({ lat, lng }) => {
    const [up, round] = [(lat * Math.PI) / 180, (lng * Math.PI) / 180];
    return [Math.cos(up) * Math.cos(round), Math.cos(up) * Math.sin(round), Math.sin(up)];
  });
  return 2 * 6371 * Math.asin(Math.hypot(...from.map((part, axis) => part - to[axis])) / 2);
}

/** Every page of an answer, by following its Link headers. */
export async function discoverPages(site: Site, query: string) {
  const pages = [];
  for (let path: string | undefined = `/discover?${query}`; path;) {
    const { status, text, body, headers } = await site.call('GET', path);
    if (status !== 200) throw new Error(`${path} was refused: ${text}`);
    pages.push(body);
    path = /^<\/api(.*)>/.exec(headers.get('Link') ?? '')?.[1];
  }
  return pages;
}

export const discoverIds = async (site: Site, query = '') =>
  (await discoverPages(site, query)).flat().map(({ _id }) => _id);
