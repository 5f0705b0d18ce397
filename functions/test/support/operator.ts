import { COMMANDS } from '../../../scripts/admin/commands';
import { signUp } from './accounts';
import type { Site } from './site';

/** Each of the operator's routes, with the status that an operator gets in the matrix's scene. */
export const ADMIN_ROUTES: [route: string, status: number, body?: object][] = [
  ['GET /admin/cases', 200],
  ['GET /admin/cases/{id}/reports', 200],
  ['POST /admin/cases/{id}/dismiss', 200],
  ['POST /admin/cases/{id}/hide', 200, {}],
  ['POST /admin/cases/{id}/restore', 200],
  ['GET /admin/settings', 200],
  ['PATCH /admin/settings', 200, { publishers: 'verified' }],
  ['GET /admin/approvals', 200],
  ['POST /admin/approvals/{userId}', 200],
  ['GET /admin/log', 200],
  ['GET /admin/health', 200],
  ['GET /admin/months', 200],
  ['POST /admin/test-mail', 202],
  ['GET /admin/messages', 200],
  ['GET /admin/jobs', 200],
  ['POST /admin/jobs/{id}/retry', 404],
];

/** A new operator, with short ways to act as one through the API. */
export async function startOperator(site: Site, name = 'Opal Operator') {
  const as = await signUp(name);
  await COMMANDS['add-operator'].run(site, as.email);
  const call = (method: string, path: string, body?: object) =>
    site.call(method, `/admin${path}`, { as, body });
  const get = async (path: string) => (await call('GET', path)).body;
  /** It lets the jobs run, and returns `modifiedCount`. */
  const post = async (path: string, body?: object) => {
    const answer = await call('POST', path, body);
    if (answer.status !== 200) throw new Error(`The operator was refused: ${answer.text}`);
    await site.sweep();
    return answer.body.modifiedCount;
  };
  return {
    ...as,
    call,
    get,
    cases: (state = 'open') => get(`/cases?state=${state}`),
    hide: (caseId: string, note?: string) => post(`/cases/${caseId}/hide`, { note }),
    restore: (caseId: string) => post(`/cases/${caseId}/restore`),
    dismiss: (caseId: string) => post(`/cases/${caseId}/dismiss`),
    approve: ({ uid }: { uid: string }) => post(`/approvals/${uid}`),
    allow: (publishers: string) => call('PATCH', '/settings', { publishers }),
  };
}
