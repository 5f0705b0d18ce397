import { address, HOST, ports, PROJECT_ID } from './ports';

/** Points this process and its children at the emulators and the local inbox, and at nothing real. */
export function useLocalServices(siteUrl = address(ports().hosting)): void {
  const { auth, firestore, smtp } = ports();
  Object.assign(process.env, {
    GCLOUD_PROJECT: PROJECT_ID,
    FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${auth}`,
    FIRESTORE_EMULATOR_HOST: `${HOST}:${firestore}`,
    SITE_URL: siteUrl,
    SMTP_HOST: HOST,
    SMTP_PORT: String(smtp),
    SMTP_USER: '',
    MAIL_FROM: 'pastime@example.org',
    OPERATOR_EMAIL: 'operator@example.org',
    EMAILJS_SERVICE_ID: '',
  });
}
