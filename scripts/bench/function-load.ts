import { execFileSync } from 'node:child_process';
import { inRoot } from '../lib/folders';

const serve = (name: string, path: string) => `
  const { default: express } = await import('express');
  const server = express().use(functions.${name}).listen(0, '127.0.0.1');
  await new Promise((resolve) => server.once('listening', resolve));
  await fetch('http://127.0.0.1:' + server.address().port + '${path}');`;

const FIRST_CALLS = {
  api: serve('api', '/groups/featured'),
  page: serve('page', '/'),
  'job and sweep': 'await functions.sweep.run({});',
};

/** For each function, the milliseconds from the start of a new process to the end of its first call. */
export function coldStarts(): Record<string, number> {
  const entries = Object.entries(FIRST_CALLS).map(([name, firstCall]) => {
    const script = `const functions = await import('./lib/index.js'); ${firstCall}
      console.log(Math.round(performance.now())); process.exit();`;
    const args = ['--input-type=module', '--eval', script];
    const printed = execFileSync(process.execPath, args, { cwd: inRoot('functions') });
    return [name, Number(String(printed).trim().split('\n').at(-1))] as const;
  });
  return Object.fromEntries(entries);
}
