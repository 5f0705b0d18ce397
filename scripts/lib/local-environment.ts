import { address, HOST, isFree, ports, PROJECT_ID } from './ports';
import { Problem } from './problem';

/** Points this process and its children at the emulators and the local inbox, and at nothing real. */
export function useLocalServices(siteUrl = address(ports().hosting)): void {
  const { auth, firestore, smtp } = ports();
  Object.assign(process.env, {
    GCLOUD_PROJECT: PROJECT_ID,
    GOOGLE_CLOUD_PROJECT: PROJECT_ID,
    FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${auth}`,
    FIRESTORE_EMULATOR_HOST: `${HOST}:${firestore}`,
    SITE_URL: siteUrl,
    SMTP_HOST: HOST,
    SMTP_PORT: String(smtp),
    SMTP_USER: '',
    MAIL_FROM: 'no-reply@example.org',
    OPERATOR_EMAIL: 'operator@example.org',
    EMAILJS_SERVICE_ID: '',
  });
}

/** The same, for a command that acts on the emulators of `npm start`. */
export async function useRunningEmulators(): Promise<void> {
  if (await isFree(ports().firestore)) {
    throw new Problem('The emulators are not running. Start them with `npm start`.');
  }
  useLocalServices();
}
