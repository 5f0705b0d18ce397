import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { createServices } from '../../functions/src/app/services';
import { signUp, signUpMany, type Account } from '../../functions/test/support/accounts';
import { createGroup, tally } from '../../functions/test/support/client';
import { startInstances, type Instance } from '../../functions/test/support/instances';
import { brokenInvariants, holders } from '../../functions/test/support/invariants';
import { rush } from '../../functions/test/support/rush';
import { build } from '../lib/build';
import { stopChildren } from '../lib/child';
import { startEmulators } from '../lib/emulators';
import { useLocalServices } from '../lib/local-environment';
import { leaveUsualPorts } from '../lib/ports';
import { printMachine, target } from './report';
import { percentile } from './statistics';

const RUNS = [
  { design: 'api', members: 200, places: 20, instances: 1 },
  { design: 'api', members: 200, places: 20, instances: 4 },
  { design: 'api', members: 2_000, places: 200, instances: 1 },
  { design: 'api', members: 2_000, places: 200, instances: 4 },
  // Last, because the locks that it abandons linger in the emulator.
  { design: 'transactionEach', members: 200, places: 20, instances: 1 },
] as const;

leaveUsualPorts();
useLocalServices();
await build();
await startEmulators();
const { db } = createServices();
const owner = await signUp();
const everyone = await signUpMany(2_000);

// Not fetch, which would take a good share of the processors that are being measured.
const agent = new Agent({ keepAlive: true });
const booking = (groupId: string) => (member: Account) => (instance: Instance) =>
  new Promise<{ status: number; body: unknown }>((resolve, reject) => {
    const headers = { Authorization: `Bearer ${member.token}`, 'Content-Type': 'application/json' };
    request(`${instance.origin}/api/bookings`, { method: 'POST', agent, headers }, (response) => {
      json(response).then((body) => resolve({ status: response.statusCode ?? 0, body }), reject);
    })
      .on('error', reject)
      .end(JSON.stringify({ groupId }));
  });

/** The most that the process has ever held in memory. Linux only. */
function peakMegabytes({ pid }: Instance): number {
  const status = process.platform === 'linux' ? readFileSync(`/proc/${pid}/status`, 'utf8') : '';
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
}

async function measure(run: (typeof RUNS)[number]) {
  const instances = await startInstances(run.instances, run.design);
  let groupId = '';
  for (const instance of instances) {
    // Warm, as an instance is that has served a few bookings one by one.
    const practice = await createGroup(instance.call, owner);
    for (const member of everyone.slice(0, 20)) await booking(practice)(member)(instance);
    groupId = await createGroup(instance.call, owner, { maxMembers: run.places });
  }

  const answers = await rush(instances, everyone.slice(0, run.members).map(booking(groupId)));
  const peakMB = Math.max(...instances.map(peakMegabytes));
  await Promise.all(instances.map((instance) => instance.stop()));
  const times = answers.map(({ ms }) => Math.round(ms));
  return {
    ...run,
    outcomes: Object.entries(tally(answers))
      .map(([outcome, count]) => `${count} × ${outcome}`)
      .join(', '),
    errors: answers.filter(({ status }) => status !== 201 && status !== 409).length,
    filled: (await holders(db, groupId)).length,
    broken: (await brokenInvariants(db, groupId)).length,
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    last: percentile(times, 1),
    peakMB,
  };
}

const results = [];
for (const run of RUNS) results.push(await measure(run));
await stopChildren();

printMachine();
console.log('Times are in milliseconds, from the start of the rush to the answer.');
console.table(results);
const ours = results.filter(({ design }) => design === 'api');
const baseline = results.at(-1);
const timesLower = (instances: number) => {
  const same = ours.find((run) => run.members === baseline?.members && run.instances === instances);
  return (baseline?.p95 ?? NaN) / (same?.p95 ?? NaN);
};
for (const instances of [1, 4]) {
  console.log(
    `Instances: ${instances}. The baseline's p95 is ${timesLower(instances).toFixed(1)} times ours.`,
  );
}
target(
  'every place filled, no invariant broken',
  ours.every((run) => run.filled === run.places && !run.broken),
);
target(
  'no error reply',
  ours.every(({ errors }) => errors === 0),
);
target(
  "p95 at least 20 times lower than the baseline's, on the same work and one instance each",
  timesLower(1) >= 20,
);
target(
  'under 256 MB an instance',
  ours.every(({ peakMB }) => peakMB < 256),
);
