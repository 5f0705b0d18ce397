import type firebaseJson from '../../firebase.json';
import type { Site } from '../../functions/src/domain/site';
import { readSettings, type Settings } from '../../functions/src/settings';

export interface Deployment {
  projectId: string;
  /** From functions/.env.<project id>. */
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
  'SMTP_HOST is not set. Notices, reminders and announcements will reach only the bell, and ' +
  'organisers will not be offered "Still coming?".';

function mailFindings(settings: Settings): Omit<Findings, 'secrets'> {
  const { smtp, emailJs, operatorEmail } = settings;
  const reachesOperator = emailJs !== null || (smtp !== null && operatorEmail !== null);
  return {
    errors: smtp?.port === 25 ? ['Google Cloud blocks port 25. Set SMTP_PORT to 465 or 587.'] : [],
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
    ({ source }) =>
      `firebase.json sends ${source} to another region than ${site.region}, which functions/site.json names.`,
  );
}

/** What is wrong with, or missing from, a deployment. */
export function checkDeployment(deployment: Deployment): Findings {
  const { projectId, env, site, firebase, samples } = deployment;
  const findings: Findings = {
    errors: regionErrors(deployment),
    warnings: samples.map((sample) => `Sample text is still in place: ${sample}.`),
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
