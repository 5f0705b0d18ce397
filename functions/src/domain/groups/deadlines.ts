import { phrase } from '../language/phrase';
import { isHidden } from '../moderation/hiding';
import { invalidField } from '../refusal';
import { addTime, DAY, HOUR, sameMoment } from '../time/instant';
import { settleAt } from './admission';
import { endOf, type Group } from './group';

type Deadlines = Pick<Group, 'remindAt' | 'decideAt' | 'confirmed' | 'askAt' | 'question'>;
type Plan = Pick<Group, 'startsAt' | 'minMembers' | 'decideHoursBefore' | 'reconfirmHoursBefore'>;

export const NO_DEADLINES = {
  remindAt: null,
  decideAt: null,
  askAt: null,
  drawAt: null,
  tellAt: null,
  tallyAt: null,
} as const;

const hoursBefore = ({ startsAt }: Pick<Group, 'startsAt'>, hours: number) =>
  addTime(startsAt, -hours * HOUR);

function minimum(plan: Plan, inSeries: boolean, now: Date): Pick<Group, 'decideAt' | 'confirmed'> {
  const decideAt = hoursBefore(plan, plan.decideHoursBefore);
  if (plan.minMembers > 0 && decideAt > now) return { decideAt, confirmed: false };
  if (plan.minMembers === 0 || inSeries) return { decideAt: null, confirmed: false };
  throw invalidField(
    'decideHoursBefore',
    phrase('input.deadlinePast', { hours: plan.decideHoursBefore }),
  );
}

/**
 * The deadlines of a group that is made or edited now. Those that an edit does not bear on stay
 * as they were. Throws a Refusal if the one for the minimum is past, except in a series.
 */
export function planDeadlines(
  plan: Plan,
  inSeries: boolean,
  now: Date,
  before?: Plan & Deadlines,
): Deadlines {
  const unmoved = before && sameMoment(before.startsAt, plan.startsAt) ? before : undefined;
  const remindAt = addTime(plan.startsAt, -DAY);

  // People have been told that a confirmed group goes ahead, so moving it does not reopen that.
  const decided =
    before?.minMembers === plan.minMembers &&
    before.decideHoursBefore === plan.decideHoursBefore &&
    (unmoved !== undefined || before.confirmed);
  const { decideAt, confirmed } = decided ? before : minimum(plan, inSeries, now);

  const asks = plan.reconfirmHoursBefore > 0 && plan.startsAt > now;
  const question = plan.reconfirmHoursBefore > 0 ? (unmoved?.question ?? null) : null;

  return {
    remindAt: unmoved ? unmoved.remindAt : remindAt > now ? remindAt : null,
    decideAt,
    confirmed,
    askAt: asks && !question ? hoursBefore(plan, plan.reconfirmHoursBefore) : null,
    question,
  };
}

type DrawPlan = Pick<Group, 'startsAt' | 'admission' | 'drawHoursBefore'>;

/**
 * When a group that is made or edited now is drawn. Throws a Refusal if that is past, except in a
 * series, whose meeting is then drawn halfway to its start.
 */
export function planDraw(
  plan: DrawPlan,
  inSeries: boolean,
  now: Date,
  before?: Group,
): Date | null {
  if (before?.draw || plan.admission === 'approval' || plan.startsAt <= now) return null;
  if (plan.admission === 'first-come') {
    // Those who asked were promised that the time of asking would not count.
    if (!before?.drawAt || before.requestCount === 0) return null;
    return before.drawAt < now ? before.drawAt : now;
  }
  const unchanged =
    before?.admission === 'turns' &&
    before.drawHoursBefore === plan.drawHoursBefore &&
    sameMoment(before.startsAt, plan.startsAt);
  if (unchanged) return before.drawAt;
  const drawAt = hoursBefore(plan, plan.drawHoursBefore);
  if (drawAt > now) return drawAt;
  if (inSeries) return new Date(Math.ceil((now.getTime() + plan.startsAt.getTime()) / 2));
  throw invalidField('drawHoursBefore', phrase('input.drawPast', { hours: plan.drawHoursBefore }));
}

/** Only a club keeps a record of who came. */
export function tallyTime(
  group: Pick<Group, 'clubId' | 'calledOff' | 'startsAt' | 'durationMinutes'>,
): Date | null {
  return group.clubId === null || group.calledOff ? null : endOf(group);
}

/** When the sweep must next look at the group. The deadlines of a hidden one wait. */
export function nextDueAt(group: Group): Date | null {
  if (isHidden(group)) return null;
  const { remindAt, decideAt, askAt, question, relistAt, tallyAt, lapseAt, tellAt } = group;
  const due = [
    remindAt,
    decideAt,
    askAt,
    question?.open ? question.answerBy : null,
    relistAt,
    tallyAt,
    lapseAt,
    tellAt,
    settleAt(group),
  ];
  const times = due.flatMap((moment) => moment?.getTime() ?? []);
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
