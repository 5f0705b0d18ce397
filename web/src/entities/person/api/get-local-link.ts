import type { Auth } from 'firebase/auth';
import { useAuth } from 'reactfire';
import * as z from 'zod/mini';
import { send } from '@/lib/api/send';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';

export interface Mail {
  kind: 'PASSWORD_RESET' | 'VERIFY_EMAIL' | 'VERIFY_AND_CHANGE_EMAIL';
  email: string;
}

const unsentMail = z.object({
  oobCodes: z.array(z.object({ email: z.string(), requestType: z.string(), oobLink: z.string() })),
});

async function findLink(auth: Auth, { kind, email }: Mail): Promise<string | null> {
  if (!auth.emulatorConfig) return null;
  const { protocol, host, port } = auth.emulatorConfig;
  const project = `/emulator/v1/projects/${String(auth.app.options.projectId)}`;
  const response = await send(`${protocol}://${host}:${String(port)}${project}/oobCodes`);
  const mail = unsentMail
    .parse(await response.json())
    .oobCodes.findLast((each) => each.requestType === kind && each.email === email.toLowerCase());
  // The emulator's own page for the link answers only in JSON.
  return mail ? paths.accountAction + new URL(mail.oobLink).search : null;
}

/** The link of the latest such mail that the Auth emulator has kept; null if there is none. */
export function useLocalLink({ kind, email }: Mail): Live<string | null> {
  const auth = useAuth();
  return useRequest({
    queryKey: ['local-link', kind, email],
    queryFn: () => findLink(auth, { kind, email }),
  });
}
