import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { causesAfter, isHidden, type Hideable } from '../../domain/moderation/hiding';
import { uploadedId } from '../../domain/pictures/picture-address';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES, type QueryShape } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import { addressesOf, isFace } from './clear-unused';
import { findPicture, type Picture } from './stored-pictures';

export const hideCoverTask = z.object({ kind: z.literal('hide-cover'), pictureId: z.string() });

type HideCoverTask = z.infer<typeof hideCoverTask>;

type Covered = (Hideable & { imageUrl: string }) | null | undefined;

/** For groups or clubs, each before and after, that take a cover or are hidden or restored with one. */
export function coverJobs(db: Firestore, changes: [Covered, Covered][]): NewJob<HideCoverTask>[] {
  const shown = (one: Covered) => (one && !isHidden(one) ? one.imageUrl : '');
  const turned = changes.filter(([before, after]) => shown(before) !== shown(after));
  const ids = new Set(turned.flatMap(([, after]) => uploadedId(after?.imageUrl ?? '') ?? []));
  return [...ids].map((pictureId) => ({
    id: `hide-cover_${newId(db)}`,
    task: { kind: 'hide-cover', pictureId },
  }));
}

async function countUses(db: Firestore, picture: Picture, ...shapes: QueryShape[]) {
  const values = { imageUrl: addressesOf(picture), hidden: true };
  const counting = shapes.map((shape) => buildQuery(db, shape, values).count().get());
  return (await Promise.all(counting)).reduce((sum, one) => sum + one.data().count, 0);
}

/** Hides a picture while all that shows it is hidden. Anyone can paste the address of another's. */
export const hideCover: JobStep<HideCoverTask> = ({ pictureId }, _, services) => {
  const { db } = services;
  return inTransaction(db, async (transaction) => {
    const picture = await findPicture(db, transaction, pictureId);
    if (!picture) return null;
    const [all, hidden] = await Promise.all([
      countUses(db, picture, QUERIES.groupsWithPicture, QUERIES.clubsWithPicture),
      countUses(db, picture, QUERIES.hiddenGroupsWithPicture, QUERIES.hiddenClubsWithPicture),
    ]);
    const hide = hidden > 0 && hidden === all && !(await isFace(services, picture));
    const hiddenWith = causesAfter(picture, { cause: 'cover', hide });
    transaction.update(db.doc(DOCUMENTS.picture(pictureId)), { hiddenWith });
    return null;
  });
};
