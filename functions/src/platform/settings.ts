import * as z from 'zod';
import { readSiteUrl } from './site-url';

export interface SmtpSettings {
  host: string;
  port: number;
  user: string | undefined;
  password: string | undefined;
  from: string;
}

export interface EmailJsSettings {
  url: string;
  serviceId: string;
  templateId: string;
  publicKey: string;
  privateKey: string | undefined;
}

/** What the environment says. Each way of sending mail is optional. */
export interface Settings {
  /** Without a final slash. */
  siteUrl: string;
  smtp: SmtpSettings | null;
  emailJs: EmailJsSettings | null;
  operatorEmail: string | null;
}

const environment = z.object({
  SITE_URL: z.url({ protocol: /^https?$/ }).optional(),
  OPERATOR_EMAIL: z.email().optional(),
  SMTP_HOST: z.string().optional(),
  SMTP_PORT: z.coerce.number().int().min(1).max(65_535).default(587),
  SMTP_USER: z.string().optional(),
  SMTP_PASSWORD: z.string().optional(),
  MAIL_FROM: z.email().optional(),
  EMAILJS_URL: z.url().default('https://api.emailjs.com'),
  EMAILJS_SERVICE_ID: z.string().optional(),
  EMAILJS_TEMPLATE_ID: z.string().optional(),
  EMAILJS_PUBLIC_KEY: z.string().optional(),
  EMAILJS_PRIVATE_KEY: z.string().optional(),
});

export const SETTING_NAMES: string[] = Object.keys(environment.shape);

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).filter(([, value]) => value !== '');
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new Error(`A setting is not valid:\n${z.prettifyError(parsed.error)}`);
  const env = parsed.data;

  const needed = (name: keyof typeof env, because: keyof typeof env): string => {
    if (env[name] === undefined) throw new Error(`${because} is set, so ${name} must be too.`);
    return String(env[name]);
  };

  return {
    // On demand, because the admin commands have no build to tell them, and make no links.
    get siteUrl() {
      return readSiteUrl(variables);
    },
    operatorEmail: env.OPERATOR_EMAIL ?? null,
    smtp: env.SMTP_HOST
      ? {
          host: env.SMTP_HOST,
          port: env.SMTP_PORT,
          user: env.SMTP_USER,
          password: env.SMTP_PASSWORD,
          from: needed('MAIL_FROM', 'SMTP_HOST'),
        }
      : null,
    emailJs: env.EMAILJS_SERVICE_ID
      ? {
          url: env.EMAILJS_URL,
          serviceId: env.EMAILJS_SERVICE_ID,
          templateId: needed('EMAILJS_TEMPLATE_ID', 'EMAILJS_SERVICE_ID'),
          publicKey: needed('EMAILJS_PUBLIC_KEY', 'EMAILJS_SERVICE_ID'),
          privateKey: env.EMAILJS_PRIVATE_KEY,
        }
      : null,
  };
}
