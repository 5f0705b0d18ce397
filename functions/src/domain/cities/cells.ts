import { holds, type Circle, type Point } from './city';

/**
 * A cell is a part of the map. Each digit of its name picks one quarter of the cell before, so a
 * cell's name starts with those of all that contain it. The largest used is 310 km high, the
 * smallest 600 m. Stored entries hold these names.
 */
const LARGEST = 6;
const SMALLEST = 15;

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

/** The largest cell that holds this point. */
export function largestCell(point: Point): string {
  return smallestCell(point).slice(0, LARGEST);
}

interface Town {
  cell: string;
  inCircle: boolean;
}

interface Cell {
  name: string;
  towns: Town[];
  /** How many of them are outside the circle. */
  outside: number;
}

/** The cells of one size that hold a town of the circle. */
function divide(towns: Town[], digits: number): Cell[] {
  const names = towns.filter(({ inCircle }) => inCircle).map(({ cell }) => cell.slice(0, digits));
  return [...new Set(names)].map((name) => {
    const held = towns.filter(({ cell }) => cell.startsWith(name));
    return { name, towns: held, outside: held.filter(({ inCircle }) => !inCircle).length };
  });
}

/**
 * Cells that hold all of these points that are in the circle, and as few of the others as one query
 * allows. Working from points needs no geometry for borders, the date line or the poles.
 */
export function coverCircle(points: readonly Point[], circle: Circle): string[] {
  const towns = points.map((point) => ({
    cell: smallestCell(point),
    inCircle: holds(circle, point),
  }));
  const open = divide(towns, LARGEST);
  const done: string[] = [];
  for (;;) {
    const worst = open.sort((first, second) => first.outside - second.outside).pop();
    if (!worst) return done;
    const { name, outside } = worst;
    const parts = outside > 0 && name.length < SMALLEST && divide(worst.towns, name.length + 1);
    if (parts && done.length + open.length + parts.length <= MOST_CELLS) open.push(...parts);
    else done.push(name);
  }
}
