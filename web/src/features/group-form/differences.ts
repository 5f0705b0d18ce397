import type { GroupDetails, GroupPatch } from '@domain/groups/group-input';
import type { LaterMeeting } from '@/entities/series/api/get-later-meetings';
import type { FormDetail } from './group-draft';

type Field = Exclude<FormDetail, 'startDate'>;

/** Fields that make sense only together are one topic. */
const TOPIC_OF = {
  groupName: 'groupName',
  category: 'category',
  meetingType: 'venue',
  location: 'venue',
  meetLink: 'venue',
  cityId: 'city',
  time: 'time',
  maxMembers: 'maxMembers',
  description: 'description',
  descriptionFormat: 'description',
  imageUrl: 'imageUrl',
  cover: 'cover',
  maxGuests: 'guests',
  minMembers: 'minimum',
  decideHoursBefore: 'minimum',
  reconfirmHoursBefore: 'stillComing',
  admission: 'admission',
  drawHoursBefore: 'admission',
  verifiedOnly: 'verifiedOnly',
  opensHoursBefore: 'opening',
  price: 'fee',
  paymentLink: 'fee',
  questions: 'questions',
  showGoing: 'showGoing',
  arrivalNote: 'arrivalNote',
  durationMinutes: 'duration',
  timeZone: 'timeZone',
} as const satisfies Record<Field, string>;

export type Topic = (typeof TOPIC_OF)[Field];

export interface Difference {
  topic: Topic;
  /** Those of the topic that differ somewhere. */
  fields: Field[];
  meetings: LaterMeeting[];
}

const fieldsOf = (topic: Topic): Field[] =>
  (Object.keys(TOPIC_OF) as Field[]).filter((field) => TOPIC_OF[field] === topic);

/** Where later meetings differ from the one being edited, and an edit could bring them in line. */
export function differencesOf(later: LaterMeeting[], resetsExceptions: boolean): Difference[] {
  function differsIn(meeting: LaterMeeting, field: Field): boolean {
    const started = meeting.status !== 'upcoming';
    if (field === 'time' && meeting.movedByHand && !resetsExceptions) return false;
    if ((field === 'time' || field === 'timeZone') && started) return false;
    // An online meeting has no city, and gets one only with a location.
    if (field === 'cityId' && meeting.differs.includes('meetingType')) return false;
    return meeting.differs.includes(field);
  }

  return [...new Set(Object.values(TOPIC_OF))].flatMap((topic) => {
    const fields = fieldsOf(topic).filter((field) => later.some((one) => differsIn(one, field)));
    const meetings = later.filter((one) => fields.some((field) => differsIn(one, field)));
    return meetings.length > 0 ? { topic, fields, meetings } : [];
  });
}

/** The part of an edit that brings later meetings in line on these topics. */
export function alignment(topics: Topic[], details: GroupDetails): GroupPatch {
  // A location brings its city along, but a city can be given to meetings at other locations.
  const all: Topic[] = topics.includes('venue') ? [...topics, 'city'] : topics;
  return Object.fromEntries(all.flatMap(fieldsOf).map((field) => [field, details[field]]));
}
