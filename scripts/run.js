// Runs scripts/<name>.ts. Plain JavaScript, because on a fresh clone nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';

const root = new URL('..', import.meta.url);

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  stop(`Pastime needs Node.js 20.19 or newer, and this is ${process.version}. See nodejs.org.`);
}

function installIfStale() {
  const stamp = new URL('node_modules/.installed-from', root);
  const lockfile = readFileSync(new URL('npm-shrinkwrap.json', root));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.log('Installing dependencies…');
  const flags = '--no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(`npm install ${flags}`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) stop('The dependencies could not be installed. npm says why above.');
  writeFileSync(stamp, wanted);
}

checkNode();
installIfStale();
// Google's libraries otherwise probe the cloud's metadata address.
process.env.METADATA_SERVER_DETECTION = 'none';

const { register } = await import('tsx/esm/api');
register();
const [name] = process.argv.splice(2, 1);
try {
  await import(`./${name}.ts`);
} catch (error) {
  if (error instanceof Error && error.name === 'Problem') stop(error.message);
  if (error instanceof TypeError && /^ERR_PARSE_ARGS/.test(Reflect.get(error, 'code'))) {
    stop(error.message);
  }
  throw error;
}
