import { parseArgs } from 'node:util';
import * as z from 'zod';
import { createServices } from '../functions/src/app/services';
import { sweepOnce } from '../functions/src/app/sweep';
import { useRunningEmulators } from './lib/local-environment';
import { Problem } from './lib/problem';

const { now: given } = parseArgs({ options: { now: { type: 'string' } } }).values;
const withZone = z.iso
  .datetime({ offset: true })
  .or(z.iso.datetime({ offset: true, precision: -1 }));
if (given !== undefined && !withZone.safeParse(given).success) {
  throw new Problem(
    `--now takes an ISO time with its zone, such as 2027-03-20T16:00Z, not "${given}".`,
  );
}

await useRunningEmulators();
const now = new Date(given ?? Date.now());
const { groups, jobs } = await sweepOnce(createServices({ now: () => now }));
console.log(
  `Swept as at ${now.toISOString()}. Groups with a deadline: ${groups}. Jobs due: ${jobs}.`,
);
