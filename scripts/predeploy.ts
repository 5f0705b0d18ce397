// `firebase deploy` runs this first, with the project's id in GCLOUD_PROJECT.
import firebase from '../firebase.json' with { type: 'json' };
import { readEnvFiles } from './deploy/env-files';
import { samplesInPlace } from './deploy/samples';
import { findSiteUrl } from './deploy/site-address';
import { build } from './lib/build';
import { checkSiteSettings } from './lib/check-settings';
import { ROOT } from './lib/folders';
import { Problem } from './lib/problem';

await checkSiteSettings();
const { SITE: site } = await import('../functions/src/domain/site');
const { checkDeployment } = await import('./deploy/check');

const projectId = process.env.GCLOUD_PROJECT ?? '';
const { env, warnings: aboutFiles } = readEnvFiles(ROOT, projectId);

const { errors, warnings, secrets } = checkDeployment({
  projectId,
  env,
  site,
  firebase,
  samples: samplesInPlace(site),
});
for (const warning of [...aboutFiles, ...warnings]) console.warn(`Warning: ${warning}`);
if (errors.length > 0) throw new Problem(errors.map((error) => `Error: ${error}`).join('\n'));

const { site: siteId } = firebase.hosting as { site?: string };
const siteUrl = findSiteUrl({ projectId, given: env.SITE_URL || site.url, siteId });
await build({ secrets, siteUrl });
console.log(
  `Built for ${projectId} at ${siteUrl}. Secrets needed: ${secrets.join(', ') || 'none'}.`,
);
