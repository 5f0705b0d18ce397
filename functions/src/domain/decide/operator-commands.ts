import { hasEnded, listing } from '../groups/group';
import { causesAfter, changesHiding, isHidden } from '../moderation/hiding';
import type { CommandOf, CommandResult, GroupState } from './commands';
import { withoutMailHolds } from './mail-holds';

/** What follows for a group from an operator's decision. */

/** Every booking stays, so that it can be undone. */
export function setHiding(
  state: GroupState,
  hiding: CommandOf<'set-hiding'>,
  now: Date,
): CommandResult {
  const before = state.group;
  if (!changesHiding(before, hiding)) return { state, events: [] };
  const marked = { ...before, hiddenWith: causesAfter(before, hiding) };
  if (isHidden(marked) === isHidden(before)) {
    return { state: { ...state, group: marked }, events: [] };
  }

  const group = {
    ...marked,
    // The writer lists the right meeting of a series.
    listed: listing(before.seriesId === null, marked),
    // Nobody can answer meanwhile, so nobody may lose a place for not answering.
    question: before.question && { ...before.question, open: false },
    revision: before.revision + 1,
  };
  const news = { kind: hiding.hide ? 'hidden' : 'restored' } as const;
  return {
    state: withoutMailHolds({ ...state, group }, () => true),
    events: group.calledOff || hasEnded(group, now) ? [] : [{ group, news }],
  };
}

export function publish(state: GroupState): CommandResult {
  const before = state.group;
  if (!before.awaitsApproval) return { state, events: [] };
  const open = { ...before, visibility: 'public', awaitsApproval: false } as const;
  const listed = listing(before.listed !== false, open);
  return {
    state: { ...state, group: { ...open, listed, revision: open.revision + 1 } },
    events: [],
  };
}
