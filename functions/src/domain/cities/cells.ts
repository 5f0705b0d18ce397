import { distanceKm, KM_A_DEGREE, type Point } from './city';

/**
 * A cell is a part of the map. Each digit of its name picks one quarter of the cell before, so a
 * cell's name starts with those of all that contain it. The largest used is 78 km high, the
 * smallest 600 m. Stored entries hold these names.
 */
const LARGEST = 8;
const SMALLEST = 15;
const LARGEST_ACROSS_KM = 175;

/** As many values as one query takes. */
const MOST_CELLS = 30;

function smallestCell({ lat, lng }: Point): string {
  const bits = (share: number) =>
    Math.min(Math.floor(share * 2 ** SMALLEST), 2 ** SMALLEST - 1)
      .toString(2)
      .padStart(SMALLEST, '0');
  const [row, column] = [bits((lat + 90) / 180), bits((lng + 180) / 360)];
  return Array.from(row, (bit, at) => 2 * Number(bit) + Number(column[at])).join('');
}

/** The cells of every size that hold this point. */
export function cellsOf(point: Point): string[] {
  const cell = smallestCell(point);
  return Array.from({ length: SMALLEST - LARGEST + 1 }, (_, more) => cell.slice(0, LARGEST + more));
}

export interface Town extends Point {
  population: number;
}

interface Spot {
  cell: string;
  inside: boolean;
  population: number;
}

interface Cell {
  name: string;
  spots: Spot[];
  /** How many live in this cell but outside the circle. */
  surplus: number;
}

/** The cells of one size that hold a town of the circle. */
function divide(spots: Spot[], digits: number): Cell[] {
  const names = spots.filter(({ inside }) => inside).map(({ cell }) => cell.slice(0, digits));
  return [...new Set(names)].map((name) => {
    const held = spots.filter(({ cell }) => cell.startsWith(name));
    const surplus = held.reduce((sum, one) => sum + (one.inside ? 0 : one.population + 1), 0);
    return { name, spots: held, surplus };
  });
}

/**
 * Cells that hold every town of a circle, and few people from outside it. Groups lie only in towns,
 * so working from those needs no geometry for borders, the date line or the poles.
 */
export function coverCircle(towns: readonly Town[], centre: Point, km: number): string[] {
  const reach = km + LARGEST_ACROSS_KM;
  const spots = towns
    // Latitude first, because it is the quicker test.
    .filter(({ lat }) => Math.abs(lat - centre.lat) * KM_A_DEGREE <= reach)
    .filter((town) => distanceKm(centre, town) <= reach)
    .map((town) => ({
      cell: smallestCell(town),
      inside: distanceKm(centre, town) <= km,
      population: town.population,
    }));

  const open = divide(spots, LARGEST);
  const done: string[] = [];
  for (;;) {
    const worst = open.sort((first, second) => first.surplus - second.surplus).pop();
    if (!worst) return done;
    const { name, surplus } = worst;
    const parts = surplus > 0 && name.length < SMALLEST && divide(worst.spots, name.length + 1);
    if (parts && done.length + open.length + parts.length <= MOST_CELLS) open.push(...parts);
    else done.push(name);
  }
}
