// `firebase deploy` runs this first, with the project's id in GCLOUD_PROJECT.
import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import firebase from '../firebase.json' with { type: 'json' };
import { samplesInPlace } from './deploy/samples';
import { build, checkSiteSettings } from './lib/build';
import { inRoot } from './lib/folders';
import { Problem } from './lib/problem';

await checkSiteSettings();
const { SITE: site } = await import('../functions/src/domain/site');
const { checkDeployment } = await import('./deploy/check');

const projectId = process.env.GCLOUD_PROJECT ?? '';
const envFiles = ['.env', `.env.${projectId}`].map((name) => inRoot('functions', name));
const envText = envFiles
  .filter((file) => existsSync(file))
  .map((file) => readFileSync(file, 'utf8'));
const env = parseEnv(envText.join('\n')) as Record<string, string>;

const { errors, warnings, secrets } = checkDeployment({
  projectId,
  env,
  site,
  firebase,
  samples: samplesInPlace(),
});
for (const warning of warnings) console.warn(`Warning: ${warning}`);
if (errors.length > 0) throw new Problem(errors.map((error) => `Error: ${error}`).join('\n'));

await build(secrets);
console.log(`Built for ${projectId}. Secrets needed: ${secrets.join(', ') || 'none'}.`);
