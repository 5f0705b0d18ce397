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

interface Run {
  design: 'api' | 'transactionEach';
  members: number;
  places: number;
  instances: number;
}

/** Whether instances meet at the lock is chance, so one round says little. */
const SIZES = [
  { members: 200, places: 20, rounds: 5 },
  { members: 2_000, places: 200, rounds: 3 },
];
const BASELINE: Run = { design: 'transactionEach', members: 200, places: 20, instances: 1 };
const FROM_A_BROWSER = { 'Accept-Language': 'en-US,en;q=0.9', 'Content-Type': 'application/json' };

leaveUsualPorts();
useLocalServices();
await build();
await startEmulators();
const { db } = createServices();
const everyone = await signUpMany(2_000);

// Not fetch, which would take a good share of the processors that are being measured.
const agent = new Agent({ keepAlive: true });
const booking = (groupId: string) => (member: Account) => (instance: Instance) =>
  new Promise<{ status: number; body: unknown }>((resolve, reject) => {
    const headers = { ...FROM_A_BROWSER, Authorization: `Bearer ${member.token}` };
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

async function measure(run: Run) {
  // One owner may create only so many groups a day.
  const owner = await signUp();
  const instances = await startInstances(run.instances, run.design);
  const [groupId = ''] = await Promise.all(
    instances.map(async (instance) => {
      // Warm, as an instance is that has served a few bookings one by one.
      const practice = await createGroup(instance.call, owner);
      for (const member of everyone.slice(0, 20)) await booking(practice)(member)(instance);
      return createGroup(instance.call, owner, { maxMembers: run.places });
    }),
  );
  // An instance may close an idle connection just as the rush takes it.
  agent.destroy();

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

const ours: Awaited<ReturnType<typeof measure>>[] = [];
for (const { rounds, ...size } of SIZES) {
  for (let round = 0; round < rounds; round += 1) {
    for (const instances of [1, 4]) ours.push(await measure({ design: 'api', ...size, instances }));
  }
}
// Last, because the locks that it abandons linger in the emulator.
const baseline = await measure(BASELINE);
await stopChildren();

function medianP95(members: number, instances: number): number {
  const rounds = ours.filter((run) => run.members === members && run.instances === instances);
  return percentile(
    rounds.map(({ p95 }) => p95),
    0.5,
  );
}

printMachine();
console.log('Times are in milliseconds, from the start of the rush to the answer.');
console.table([...ours, baseline]);
console.log('Each p95 of ours below is the median of its rounds.');
const timesLower = (instances: number) => baseline.p95 / medianP95(baseline.members, instances);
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
for (const { members } of SIZES) {
  const [one, four] = [medianP95(members, 1), medianP95(members, 4)];
  target(
    `p95 of ${members} members on four instances within 3 times the ${one} ms on one: ` +
      `${four} ms, ${(four / one).toFixed(2)} times`,
    four <= 3 * one,
  );
}
target(
  'under 256 MB an instance',
  ours.every(({ peakMB }) => peakMB < 256),
);
