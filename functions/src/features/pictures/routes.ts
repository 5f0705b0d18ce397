import { pictureContracts } from '../../contracts/pictures';
import { phrase } from '../../domain/language/phrase';
import { Refusal } from '../../domain/refusal';
import type { Routes } from '../../platform/http/route';
import { readPicture, storePicture } from './stored-pictures';

export const pictureRoutes: Routes<typeof pictureContracts> = {
  'POST /pictures': async ({ caller, body }, services) => ({
    status: 201,
    body: { url: await storePicture(services, caller.uid, body) },
  }),

  'GET /pictures/{id}/{size}.jpg': async ({ params }, { db }) => {
    const body = await readPicture(db, params.id, params.size);
    if (!body) throw new Refusal('not-found', phrase('refusals.noPicture'));
    return { headers: { 'Cache-Control': 'public, max-age=31536000, immutable' }, body };
  },
};
