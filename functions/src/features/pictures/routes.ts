import { pictureContracts } from '../../contracts/pictures';
import { pictureNotFound } from '../../domain/refusal';
import type { Routes } from '../../platform/http/route';
import { readPictureBytes, readShownPicture, storePicture } from './stored-pictures';

/** A picture never changes, but one that is hidden or deleted shows for this long. */
const CACHE_SECONDS = 3_600;

export const pictureRoutes: Routes<typeof pictureContracts> = {
  'POST /pictures': async ({ caller, body }, services) => ({
    status: 201,
    body: { url: await storePicture(services, caller.uid, body) },
  }),

  'GET /pictures/{id}/{size}.jpg': async ({ params }, { db }) => {
    await readShownPicture(db, params.id);
    const body = await readPictureBytes(db, params.id, params.size);
    if (!body) throw pictureNotFound();
    // With a tag, a cache that asks again is not sent the bytes again.
    const ETag = `"${params.id}-${params.size}"`;
    return { headers: { 'Cache-Control': `public, max-age=${CACHE_SECONDS}`, ETag }, body };
  },
};
