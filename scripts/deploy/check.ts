import { isIP } from 'node:net';
import * as z from 'zod';
import type firebaseJson from '../../firebase.json';
import type { Site } from '../../functions/src/domain/site';
import {
  readSettings,
  SETTING_NAMES,
  type Settings,
  type SmtpSettings,
} from '../../functions/src/platform/settings';

export interface Deployment {
  projectId: string;
  /** From the .env files in functions/. */
  env: Record<string, string>;
  site: Site;
  firebase: typeof firebaseJson;
  /** What each piece of sample text that is still in place is, and where. */
  samples: string[];
}

export interface Findings {
  /** These stop the deploy. */
  errors: string[];
  warnings: string[];
  /** The names in Secret Manager that the functions need. */
  secrets: string[];
}

const SECRET_FOR = { SMTP_USER: 'SMTP_PASSWORD', EMAILJS_SERVICE_ID: 'EMAILJS_PRIVATE_KEY' };

const WITHOUT_MAIL =
  'SMTP_HOST is not set. Notices, reminders and announcements will reach only the bell, ' +
  'visitors must sign in to book, and organisers will not be offered "Still coming?".';

function smtpErrors({ host, port }: SmtpSettings): string[] {
  const isHost = isIP(host) > 0 || z.hostname().safeParse(host).success;
  return [
    !isHost && `SMTP_HOST=${host} is not a host's name alone. A port goes in SMTP_PORT.`,
    port === 25 && 'Google Cloud blocks port 25. Set SMTP_PORT to 465 or 587.',
  ].filter((error) => error !== false);
}

/** A name that begins or ends as a mail setting does is a slip. Any other may be meant for Node.js. */
function unknownNames(env: Deployment['env']): Omit<Findings, 'secrets'> {
  // The CLI writes FIREBASE_ ones itself.
  const unknown = Object.keys(env).filter(
    (name) => !SETTING_NAMES.includes(name) && !name.startsWith('FIREBASE_'),
  );
  const isSlip = (name: string) => /^(SMTP|SMPT|E?MAIL|OPERATOR)|_(FROM|EMAIL)$/.test(name);
  const say = (name: string) =>
    `${name} is not a setting of Pastime. The settings are ${SETTING_NAMES.join(', ')}.`;
  return {
    errors: unknown.filter(isSlip).map(say),
    warnings: unknown.filter((name) => !isSlip(name)).map(say),
  };
}

function mailFindings(settings: Settings): Omit<Findings, 'secrets'> {
  const { smtp, emailJs, operatorEmail } = settings;
  const reachesOperator = emailJs !== null || (smtp !== null && operatorEmail !== null);
  return {
    errors: smtp ? smtpErrors(smtp) : [],
    warnings: [
      !smtp && WITHOUT_MAIL,
      !reachesOperator &&
        'Neither EmailJS nor SMTP with OPERATOR_EMAIL is set. Contact messages and reports will ' +
          'be stored but not sent: read them with `npm run admin`.',
    ].filter((warning) => warning !== false),
  };
}

function regionErrors({ site, firebase }: Deployment): string[] {
  const strays = firebase.hosting.rewrites.filter(
    (one) => one.function && one.function.region !== site.region,
  );
  return strays.map(
    ({ source, regex }) =>
      `firebase.json sends ${source ?? regex} to another region than ${site.region}, which functions/site.json names.`,
  );
}

/** What is wrong with, or missing from, a deployment. */
export function checkDeployment(deployment: Deployment): Findings {
  const { projectId, env, site, firebase, samples } = deployment;
  const names = unknownNames(env);
  const findings: Findings = {
    errors: [...regionErrors(deployment), ...names.errors],
    warnings: [
      ...samples.map((sample) => `Sample text is still in place: ${sample}.`),
      ...names.warnings,
    ],
    secrets: Object.entries(SECRET_FOR).flatMap(([setting, secret]) =>
      env[setting] ? secret : [],
    ),
  };
  const { errors, warnings } = findings;

  if (projectId === '' || projectId.startsWith('demo-')) {
    errors.push('Name a real project: firebase deploy --project <id>.');
  }
  for (const secret of Object.values(SECRET_FOR).filter((name) => name in env)) {
    errors.push(
      `Take ${secret} out of the .env file, and run: firebase functions:secrets:set ${secret}`,
    );
  }
  if (firebase.firestore.location !== site.region) {
    warnings.push(
      `The database's location, ${firebase.firestore.location}, is not the functions' region, ${site.region}.`,
    );
  }
  try {
    const mail = mailFindings(readSettings({ ...env, GCLOUD_PROJECT: projectId }));
    errors.push(...mail.errors);
    warnings.push(...mail.warnings);
  } catch (error) {
    errors.push(error instanceof Error ? error.message : String(error));
  }
  return findings;
}
