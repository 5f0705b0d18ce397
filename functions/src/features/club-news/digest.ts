import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { clubUrl } from '../../domain/clubs/club';
import { placesBooked } from '../../domain/groups/group';
import {
  clubContentSchema,
  clubNoticePath,
  DEEDS,
  isStillFor,
  type Activity,
  type ClubContent,
} from '../../domain/notices/club-notice';
import { activityLine } from '../../domain/notices/club-notice-text';
import { clubMailPicture } from '../../domain/notices/mail-picture';
import { fact } from '../../domain/notices/notice-line';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { DAY, endOfPeriod } from '../../domain/time/instant';
import { buildQuery } from '../../platform/firestore/build-query';
import { findClub, findMembership } from '../../platform/firestore/read-clubs';
import { readGroups } from '../../platform/firestore/read-documents';
import type { JobStep, NewJob } from '../../platform/jobs/job';
import { faultOf } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import { findRecipient, sendNoticeMail, type Recipient } from '../notices/send-notice-mail';

export const digestTask = z.object({ kind: z.literal('digest'), uid: z.string() });

type DigestTask = z.infer<typeof digestTask>;

/** Any more wait for the next digest. */
const NOTICES_AT_ONCE = 200;

/** The next midnight, UTC. */
export function nextDigestTime(now: Date): Date {
  return endOfPeriod(DAY, now);
}

/** One for an organiser and a day, however often it is enqueued. */
export function digestJob(uid: string, at: Date): NewJob<DigestTask> {
  return { id: `digest_${uid}_${at.getTime()}`, task: { kind: 'digest', uid } };
}

interface Entry {
  club: ClubContent['club'];
  activity: Activity;
}

/** One entry for each group, or each club's applicants, however many days were not yet mailed. */
function summed(notices: ClubContent[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { club, clubNews: activity } of notices) {
    if (activity.kind !== 'activity') continue;
    const key = `${club.id}/${activity.group?.id ?? ''}`;
    const earlier = entries.get(key)?.activity;
    const sums = DEEDS.map((deed) => [deed, activity[deed] + (earlier?.[deed] ?? 0)] as const);
    entries.set(key, { club, activity: { ...activity, ...Object.fromEntries(sums) } });
  }
  return [...entries.values()];
}

/** Null if its reader no longer organises the club, or its group is off. */
async function lineOf(db: Firestore, { uid, language }: Recipient, { club, activity }: Entry) {
  const { t, format } = language;
  if (!isStillFor(activity, await findMembership(db, db, club.id, uid))) return null;
  const said = { activity: activityLine(activity, language) };
  const line = (about: string, news: string) =>
    fact(t('clubNotice.digest.line', { about, news }), about, news);
  if (!activity.group) return line(club.name, said.activity);

  const [group] = await readGroups(db, [activity.group.id]);
  if (!group || group.calledOff) return null;
  const { groupName: name, maxMembers: places } = group;
  const booked = placesBooked(group);
  const when = format.moment(group.startsAt, group.timeZone);
  return line(
    t('clubNotice.digest.group', { name, when }),
    t('clubNotice.digest.places', { ...said, booked, places }),
  );
}

async function mailDigest(services: Services, recipient: Recipient, id: string, given: Entry[]) {
  const { db } = services;
  const { t } = recipient.language;
  const { siteUrl } = services.settings;
  // Under the name that each club has now.
  const entries = await Promise.all(
    given.map(async (entry) => {
      const current = await findClub(db, db, entry.club.id);
      return { ...entry, current, club: current ?? entry.club };
    }),
  );
  const all = await Promise.all(
    entries.map(async (entry) => entry.current && lineOf(db, recipient, entry)),
  );
  const [first, ...others] = entries.filter((_, index) => all[index] !== null);
  if (!first) return;

  const oneClub = others.every(({ club }) => club.id === first.club.id);
  const path =
    others.length === 0
      ? clubNoticePath({ club: first.club, clubNews: first.activity })
      : oneClub
        ? clubUrl('', first.club.id)
        : '/dashboard';
  await sendNoticeMail(services, recipient, id, {
    title: oneClub
      ? t('clubNotice.digest.title', { club: first.club.name })
      : t('clubNotice.digest.titleOfSeveral'),
    lines: all.filter((line) => line !== null),
    picture: oneClub && first.current ? clubMailPicture(siteUrl, first.current) : undefined,
    action: { label: t('mail.open'), url: siteUrl + path },
  });
}

/** Mails all finished days at once, so that after an outage the later jobs find nothing left. */
export const sendDigest: JobStep<DigestTask> = async ({ uid }, writes, services) => {
  const { db, now } = services;
  const due = buildQuery(db, QUERIES.undigested, { digestAt: now() }, DOCUMENTS.user(uid));
  const { docs } = await due.limit(NOTICES_AT_ONCE).get();
  const [first] = docs;
  const recipient = first && (await findRecipient(services, uid, 'organising'));
  if (recipient) {
    const entries = summed(docs.map((stored) => clubContentSchema.parse(stored.data())));
    await mailDigest(services, recipient, first.id, entries).catch((error: unknown) => {
      if (faultOf(error) !== 'no-such-recipient') throw error;
    });
  }
  for (const { ref } of docs) writes.update(ref, { digestAt: FieldValue.delete() });
  return null;
};
