import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { attendeeReply } from '../../contracts/attendees';
import { activeStatus } from '../../contracts/bookings';
import {
  ACTIVE_STATUSES,
  hasConfirmed,
  isActive,
  isHeld,
  removalSchema,
  type Booking,
  type Removal,
} from '../../domain/bookings/booking';
import type { Group } from '../../domain/groups/group';
import { LIMITS } from '../../domain/limits';
import { DOCUMENTS } from '../../domain/storage/documents';
import { toPage, type Page, type PageRequest } from '../../domain/storage/paging';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { readAll, toBooking } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { mailAddresses } from '../notices/mail-addresses';
import { answersSchema, isAnswerTo, type Answer } from '../../domain/bookings/answers';

/** Those booked, waiting and asking, in the order that they came. */
export async function pageOfBookings(
  db: Firestore,
  group: Group,
  { limit, after }: PageRequest,
): Promise<Page<Booking>> {
  const all = buildQuery(
    db,
    QUERIES.attendees,
    { status: ACTIVE_STATUSES },
    DOCUMENTS.group(group.id),
  );
  const { docs } = await (after ? all.startAfter(after.at, after.id) : all).limit(limit + 1).get();
  return toPage(docs.map(toBooking), limit, ({ bookedAt, userId }) => ({
    at: bookedAt,
    id: userId,
  }));
}

/** Those of these people who are booked, waiting or asking. */
async function namedBookings(
  db: Firestore,
  group: Group,
  userIds: string[],
): Promise<Page<Booking>> {
  const paths = [...new Set(userIds)].map((userId) => DOCUMENTS.booking(group.id, userId));
  const stored = (await readAll(db, paths)).filter(({ exists }) => exists);
  return { items: stored.map(toBooking).filter(isActive), next: undefined };
}

/** The answers that go with these bookings, by uid. */
export async function readAnswers(
  db: Firestore,
  group: Group,
  bookings: Booking[],
): Promise<Map<string, Answer[]>> {
  const paths = bookings.map(({ userId }) => DOCUMENTS.answers(group.id, userId));
  const stored = (await readAll(db, group.hasAnswers ? paths : [])).filter(({ exists }) => exists);
  return new Map(stored.map((one) => [one.id, answersSchema.parse(one.data()).answers]));
}

function answerReply(answer: Answer, { questions }: Group) {
  const questionId = questions.find((question) => isAnswerTo(answer, question))?.id ?? null;
  return { questionId, label: answer.label, text: answer.text };
}

export async function pageOfAttendees(
  services: Services,
  group: Group,
  { userIds, ...page }: PageRequest & { userIds?: string[] | undefined },
  withAnswers: boolean,
): Promise<Page<z.infer<typeof attendeeReply>>> {
  const { db } = services;
  const { items, next } = await (userIds
    ? namedBookings(db, group, userIds)
    : pageOfBookings(db, group, page));
  const uids = items.filter((booking) => !isHeld(booking)).map(({ userId }) => userId);
  const reachable = await mailAddresses(services, uids, 'announcements');
  const answers = withAnswers ? await readAnswers(db, group, items) : null;
  const attendees = items.map((booking) => ({
    userId: booking.userId,
    userName: booking.userName,
    status: activeStatus.parse(booking.status),
    guests: booking.places - 1,
    bookedAt: booking.bookedAt.toISOString(),
    held: isHeld(booking),
    confirmed: hasConfirmed(booking, group),
    checkedIn: booking.checkedInAt !== null,
    paid: booking.paidAt !== null,
    answers: answers
      ? (answers.get(booking.userId) ?? []).map((one) => answerReply(one, group))
      : undefined,
    reachable: reachable.has(booking.userId),
  }));
  return { items: attendees, next };
}

/** Those who cannot book this group: removed from it, or from any meeting of its series. */
export async function removedFrom(db: Firestore, { id, seriesId }: Group): Promise<Removal[]> {
  const removed = seriesId
    ? buildQuery(db, QUERIES.removedFromSeries, {}, DOCUMENTS.series(seriesId))
    : buildQuery(db, QUERIES.attendees, { status: ['removed'] }, DOCUMENTS.group(id));
  const { docs } = await removed.limit(LIMITS.ownPage).get();
  return docs.map((stored) => removalSchema.parse(stored.data()));
}
