import { rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { USUAL_KM } from '../../functions/src/domain/discover/filters';
import { findDates } from '../../functions/src/features/discover/find-dates';
import { featuredGroups, listedGroups } from '../../functions/src/features/groups/list-groups';
import { inRoot } from '../lib/folders';
import { Problem } from '../lib/problem';
import { cityIdOf } from '../sample/cities';
import { writeSampleGroups } from '../sample/write-groups';
import { addBusyGroup } from './busy-group';
import { coldStarts } from './function-load';
import { openPage, type Measured, type Visit } from './open-page';
import { printMachine, ratioTarget, target } from './report';
import { startBenchSite } from './site';
import { percentile } from './statistics';

/** At most so many times the static page's paint. */
const TARGETS = {
  home: { paint: 2.5, live: 8.5 },
  'all-groups': { paint: 2.5, live: 8.5 },
  discover: { paint: 2.5, live: 8.5 },
  visitor: { paint: 2, form: 2, live: 8.5 },
  member: { paint: 2, bookNow: 5, live: 8.5 },
  cached: { bookNow: 2.5 },
  'busy-visitor': { paint: 2, form: 2, live: 8.5 },
  'busy-member': { paint: 2, bookNow: 5, live: 8.5 },
} satisfies Record<string, Partial<Measured>>;

type Name = keyof typeof TARGETS;
const NAMES = Object.keys(TARGETS) as Name[];

const { values: options } = parseArgs({
  options: {
    page: { type: 'string', multiple: true },
    runs: { type: 'string', default: '5' },
    timeline: { type: 'boolean' },
  },
});
const runs = Number(options.runs);
const chosen = NAMES.filter((name) => options.page?.includes(name) ?? true);
if (!Number.isInteger(runs) || runs < 1) throw new Problem('--runs takes a whole number from 1.');
if (options.page?.some((name) => !(name in TARGETS))) {
  throw new Problem(`--page takes one of ${NAMES.join(', ')}.`);
}

const site = await startBenchSite();
await writeSampleGroups(site);
const member = await site.members.createMember();
const session = await site.members.sessionOf(member);
const busyId = await addBusyGroup(site, member);

const STATIC_FILE = inRoot('web/dist/static.html');
writeFileSync(
  STATIC_FILE,
  '<!doctype html><meta name="viewport" content="width=device-width"><h1>A plain page</h1><img src="/art/emoji/1f3a8.webp" width="200">',
);

const [soonest] = await featuredGroups(site.db, new Date());
const [latest] = (await listedGroups(site.db, 'latest', { limit: 1 })).items;
const LONDON = cityIdOf('London');
const inLondon = { city: LONDON, km: USUAL_KM, q: '', limit: 1 };
const [nearby] = (await findDates(site.db, inLondon, new Date())).items;
if (!nearby) throw new Problem('No sample group is in London, so Discover has nothing to show.');
const group = { path: '/all-group/sunday-park-sketchers', shows: 'sunday-park-sketchers' };
const busy = { path: `/all-group/${busyId}`, shows: busyId };
const VISITS: Record<Name | 'static', Visit> = {
  static: { path: '/static.html' },
  home: { path: '/', shows: soonest?.id },
  'all-groups': { path: '/all-group', shows: latest?.id },
  discover: { path: `/discover?city=${LONDON}`, shows: nearby.id, field: 'groupName' },
  visitor: group,
  member: { ...group, session },
  cached: { ...group, session, cached: true },
  'busy-visitor': busy,
  'busy-member': { ...busy, session },
};

// In turns, so that a machine which slows down does so for the baseline too.
const opened: (Measured & { name: string })[] = [];
for (let run = 0; run <= runs; run += 1) {
  for (const name of ['static', ...chosen] as const) {
    const { timeline, ...measured } = await openPage(site, VISITS[name]);
    // The first round only warms the functions.
    if (run > 0) opened.push({ name, ...measured });
    if (options.timeline && run === runs) console.log(`${name}:\n${timeline}`);
  }
}

function medians(page: keyof typeof VISITS): Measured {
  const loads = opened.filter(({ name }) => name === page);
  const median = (key: keyof Measured) =>
    percentile(
      loads.map((one) => one[key]),
      0.5,
    );
  return {
    paint: Math.round(median('paint')),
    form: Math.round(median('form')),
    bookNow: Math.round(median('bookNow')),
    live: Math.round(median('live')),
    shift: Number(median('shift').toFixed(3)),
    scriptBytes: median('scriptBytes'),
    allBytes: median('allBytes'),
  };
}

const baseline = medians('static');
const rows = new Map(chosen.map((name) => [name, medians(name)]));
const starts = Array.from({ length: options.page ? 0 : runs }, coldStarts);
rmSync(STATIC_FILE);
await site.stop();

printMachine();
console.table({ static: baseline, ...Object.fromEntries(rows) });
for (const name of Object.keys(starts[0] ?? {})) {
  console.log(
    `Cold start of ${name}: ${percentile(
      starts.map((one) => one[name] ?? NaN),
      0.5,
    )} ms`,
  );
}
target(
  'layout shift under 0.05',
  [...rows.values()].every(({ shift }) => shift < 0.05),
);
for (const [name, measured] of rows) {
  for (const [what, atMost] of Object.entries(TARGETS[name])) {
    ratioTarget(`${name}: ${what}`, measured[what as keyof Measured], baseline.paint, atMost);
  }
}
