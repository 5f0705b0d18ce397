import { spawnSync } from 'node:child_process';
import which from 'which';
import { Problem } from './problem';

/** Debian's package for each program. */
const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

function find(program: string): string | null {
  const onPath = (name: string) => which.sync(name, { nothrow: true });
  return program === 'firefox-esr'
    ? (process.env.PASTIME_FIREFOX ?? onPath(program))
    : onPath(program);
}

const missingPackages = () =>
  Object.entries(PACKAGES).flatMap(([program, name]) => (find(program) ? [] : name));

function install(packages: string[]): void {
  const isRoot = process.getuid?.() === 0;
  if (!find('apt-get') || !(isRoot || spawnSync('sudo', ['-n', 'true']).status === 0)) return;
  console.log(`Installing ${packages.join(', ')}…`);
  const apt = `${isRoot ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const command = `${apt} update; ${apt} install -y --no-install-recommends ${packages.join(' ')}`;
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

/** Installs Firefox, WebKit's driver and a screen for it, where they are missing. Gives Firefox's path. */
export function installEngines(): string {
  if (missingPackages().length > 0) install(missingPackages());
  const [firefox, missing] = [find('firefox-esr'), missingPackages()];
  if (firefox && missing.length === 0) return firefox;
  throw new Problem(
    'The engines could not all be found or installed. They need Linux, and on Debian come from ' +
      `\`sudo apt-get install ${missing.join(' ')}\`.` +
      (firefox ? '' : ' To use another Firefox, set PASTIME_FIREFOX to its path.'),
  );
}
