import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import type { Member } from '../../functions/src/domain/people/member';
import { storePicture } from '../../functions/src/features/pictures/stored-pictures';
import { client, createGroup } from '../../functions/test/support/client';
import type { Member as Account } from '../../web/e2e/support/members';
import { writeThreads } from '../sample/write-threads';
import type { BenchSite } from './site';

const PEOPLE = 200;
const THREADS = 50;
/** More than a page shows at first. The rest share these. */
const PORTRAITS = 25;

/** Grain, which comes out near the most bytes that each size may have. */
function photo(): Promise<Buffer> {
  const raw = { width: 320, height: 240, channels: 3 } as const;
  return sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .resize(1_600)
    .jpeg()
    .toBuffer();
}

/** A club's group with a photo, 200 faces and 200 messages. `viewer` is in the club, and may book. */
export async function addBusyGroup(site: BenchSite, viewer: Account): Promise<string> {
  const call = client(site.url);
  const host = await site.members.createMember('Busy Host');
  const as = { ...host, token: host.idToken };
  const upload = async () => storePicture(site, host.uid, await photo());
  const made = await call('POST', '/clubs', { as, body: { name: 'Busy Club' } });
  const { insertedId: clubId } = made.body as { insertedId: string };
  await call('POST', `/clubs/${clubId}/members`, { as: { ...viewer, token: viewer.idToken } });
  const details = { clubId, visibility: 'link', maxMembers: 2 * PEOPLE, imageUrl: await upload() };
  const id = await createGroup(call, as, details);

  const portraits: string[] = [];
  while (portraits.length < PORTRAITS) portraits.push(await upload());
  const person = (index: number): Member => ({
    uid: `busy-${index}`,
    name: `Member ${index}`,
    photo: portraits[index % PORTRAITS] ?? '',
  });
  const booking = Array.from({ length: PEOPLE }, (_, index) => {
    const by = { ...person(index), verified: true };
    return site.sendCommand(id, { type: 'book', by, guests: 0, waitlist: false });
  });
  await Promise.all(booking);

  const length = PEOPLE / THREADS;
  const threads = Array.from({ length: THREADS }, (_, thread) =>
    Array.from({ length }, (_, turn) => ({
      by: person(thread * length + turn),
      text: 'Is there somewhere to leave a bicycle, and should I bring anything? '.repeat(2),
      byOrganiser: false,
    })),
  );
  await writeThreads(site.db, id, threads, site.now());
  return id;
}
