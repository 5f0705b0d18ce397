import { siteContracts } from '../../contracts/site';
import { openApiDocument } from '../../platform/http/openapi';
import type { Routes } from '../../platform/http/route';

const headers = { 'Cache-Control': 'public, max-age=300' };

/** Kept, because making it takes a sixth of a second and anyone may ask. */
let description: ReturnType<typeof openApiDocument> | undefined;

export const siteRoutes: Routes<typeof siteContracts> = {
  'GET /features': (_, { settings }) => ({ headers, body: { mail: settings.smtp !== null } }),

  'GET /openapi.json': async () => ({ headers, body: await (description ??= openApiDocument()) }),
};
