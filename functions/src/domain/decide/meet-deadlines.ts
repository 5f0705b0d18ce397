import { ended } from '../bookings/booking';
import { placesTowardMinimum } from '../groups/admission';
import { isUpcoming, type Group } from '../groups/group';
import { describeShortfall } from '../groups/shortfall';
import { ENGLISH } from '../language/choose-language';
import { isHidden } from '../moderation/hiding';
import type { News } from '../notices/group-notice';
import { inTurn, type CommandResult, type GroupState } from './commands';
import { calledOff } from './group-commands';
import { withoutMailHolds } from './mail-holds';
import { saveBooking } from './places';
import { settleRequests } from './settle-requests';
import { bookingsToRelease, canStillAsk, canStillRelease } from './still-coming';

/** Each returns null unless its deadline has come. Once the group has started, it only clears it. */
type Deadline = (state: GroupState, now: Date) => CommandResult | null;

const hasCome = (deadline: Date | null, now: Date): deadline is Date =>
  deadline !== null && deadline <= now;

const toCome = ({ group }: GroupState, now: Date) => isUpcoming(group, now);

function update(state: GroupState, changes: Partial<Group>, news?: News): CommandResult {
  const group = { ...state.group, ...changes };
  return { state: { ...state, group }, events: news ? [{ group, news }] : [] };
}

const lapseMailHolds: Deadline = (state, now) => {
  if (!hasCome(state.group.lapseAt, now)) return null;
  return { state: withoutMailHolds(state, ({ until }) => until <= now), events: [] };
};

const decideMinimum: Deadline = (state, now) => {
  const { decideAt, minMembers, drawAt, admission } = state.group;
  const booked = placesTowardMinimum(state.group);
  if (!hasCome(decideAt, now)) return null;
  if (!toCome(state, now)) return update(state, { decideAt: null });

  const counted = drawAt ? 'asked' : admission === 'approval' ? 'admitted' : 'booked';
  const shortfall = { counted, minimum: minMembers, booked } as const;
  const step =
    booked >= minMembers
      ? update(state, { decideAt: null, confirmed: true }, { kind: 'confirmed' })
      : calledOff(state, describeShortfall(shortfall, ENGLISH.t), shortfall);
  const toOrganisers = step.events.map((event) => ({ ...event, to: 'organisers' as const }));
  return { ...step, events: [...step.events, ...toOrganisers] };
};

const remind: Deadline = (state, now) => {
  const dueAt = state.group.remindAt;
  if (!hasCome(dueAt, now)) return null;
  const news = toCome(state, now) ? ({ kind: 'reminder', dueAt } as const) : undefined;
  return update(state, { remindAt: null }, news);
};

const ask: Deadline = (state, now) => {
  if (!hasCome(state.group.askAt, now)) return null;
  if (!toCome(state, now) || !canStillAsk(state.group, now)) return update(state, { askAt: null });
  const answerBy = new Date(Math.ceil((now.getTime() + state.group.startsAt.getTime()) / 2));
  const asked = { askedAt: now, answerBy };
  const question = { ...asked, open: true };
  return update(state, { askAt: null, question }, { kind: 'question', ...asked });
};

/** Whether unanswered places are now to be passed on, for which their bookings must be read. */
export function isReleaseDue({ question }: Group, now: Date): boolean {
  return question?.open === true && question.answerBy <= now;
}

const release: Deadline = (start, now) => {
  const { question } = start.group;
  if (!question || !isReleaseDue(start.group, now)) return null;
  const closed = update(start, { question: { ...question, open: false } });
  const inTime = toCome(start, now) && canStillRelease(start.group, question, now);
  const going = inTime ? bookingsToRelease(start) : [];
  return inTurn(closed, going, (state, booking) =>
    saveBooking(state, ended(booking, 'released'), { kind: 'released' }),
  );
};

const tellOfRequests: Deadline = (state, now) => {
  const { tellAt, admission, decideAt, requestCount: count } = state.group;
  if (!hasCome(tellAt, now)) return null;
  if (admission !== 'approval' || count === 0 || !toCome(state, now)) {
    return update(state, { tellAt: null });
  }
  const step = update(
    state,
    { tellAt: null, toldAt: now },
    { kind: 'requests', count, at: now, decideAt },
  );
  return { ...step, events: step.events.map((event) => ({ ...event, to: 'organisers' })) };
};

/** The writer sees it go, and starts the job that does it. */
const startTally: Deadline = (state, now) =>
  hasCome(state.group.tallyAt, now) ? update(state, { tallyAt: null }) : null;

/** Acts on each deadline that has come. Late or twice, it does no harm. */
export function meetDeadlines(start: GroupState, now: Date): CommandResult {
  if (isHidden(start.group)) return { state: start, events: [] };
  // Holds go first, so that nobody is released for places that they free. The minimum is next, so
  // that nobody is drawn for or reminded of a group that it calls off.
  const deadlines = [
    lapseMailHolds,
    decideMinimum,
    settleRequests,
    release,
    ask,
    remind,
    tellOfRequests,
    startTally,
  ];
  return inTurn({ state: start, events: [] }, deadlines, (state, meet) => meet(state, now));
}
