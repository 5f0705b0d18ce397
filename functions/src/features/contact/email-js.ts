import type { ContactMessage } from '../../domain/people/contact-input';
import type { EmailJsSettings } from '../../platform/settings';

const TIMEOUT_MS = 10_000;
/** The version of EmailJS's own client whose request this is. */
const LIB_VERSION = '4.4.1';

export async function sendByEmailJs(
  settings: EmailJsSettings,
  { name, email, message }: ContactMessage,
): Promise<void> {
  const response = await fetch(new URL('/api/v1.0/email/send', settings.url), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({
      lib_version: LIB_VERSION,
      user_id: settings.publicKey,
      service_id: settings.serviceId,
      template_id: settings.templateId,
      template_params: { name, email, message },
      accessToken: settings.privateKey,
    }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(`EmailJS answered ${response.status}: ${answer}`);
}
