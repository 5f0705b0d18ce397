import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { creatorOf, hostedBy, mustBePossible, type Home } from '../../domain/clubs/home';
import { THE_SITE } from '../../domain/decide/commands';
import { decide } from '../../domain/decide/decide';
import type { Group, Visibility } from '../../domain/groups/group';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { mustBeAllowed, type Subject } from '../../domain/permissions';
import { groupNotFound, invalidField } from '../../domain/refusal';
import { allowedClub, readActor } from '../../platform/auth/authorise';
import { inTransaction } from '../../platform/firestore/in-transaction';
import type { Services } from '../../platform/services';
import { readState } from '../group-writer/read-state';
import { writeChanges } from '../group-writer/write-changes';
import { changeSeries } from '../series/change-series';

/** The fields of a request that say where a group belongs. */
export interface WantedHome {
  clubId?: string | null | undefined;
  visibility?: Visibility | undefined;
}

/** The home that this member asks for a new group, or for `current`. Throws a Refusal if they may not. */
export async function allowedHome(
  db: Firestore,
  reader: Firestore | Transaction,
  by: Member,
  wanted: WantedHome,
  current?: Subject,
): Promise<Home> {
  const { clubId = current?.clubId ?? null, visibility = current?.visibility ?? 'public' } = wanted;
  if (current?.clubId && clubId !== current.clubId)
    throw invalidField('clubId', phrase('input.staysInClub'));
  if (clubId === null) return mustBePossible({ club: null, visibility });
  const { id, name, imageUrl } = await allowedClub(db, reader, clubId, by, 'create-group');
  return { club: { id, name, imageUrl }, visibility };
}

/** Gives a group, with its whole series, a club or another visibility. Returns how many groups changed. */
export async function changeHome(
  services: Services,
  group: Group,
  by: Member,
  wanted: WantedHome,
): Promise<number> {
  const { db, now } = services;
  const commandFor = async (transaction: Transaction, current: Subject) => {
    mustBeAllowed(await readActor(db, transaction, by, current.clubId), 'edit', current);
    const home = await allowedHome(db, transaction, by, wanted, current);
    // Not theirs, or a series could stay half moved if they lost their role meanwhile.
    return { type: 'set-home', by: THE_SITE, home } as const;
  };

  if (group.seriesId !== null) {
    return changeSeries(services, group.seriesId, async (series, transaction) => {
      const command = await commandFor(transaction, series);
      const { organiserIds, clubId, visibility } = hostedBy(creatorOf(group), command.home);
      const meetings = series.meetings.map(({ id }) => ({ id }));
      return { series: { ...series, organiserIds, clubId, visibility }, command, meetings };
    });
  }
  return inTransaction(db, async (transaction) => {
    const before = await readState(db, transaction, group.id, []);
    if (!before) throw groupNotFound();
    const { state: after } = decide(before, [await commandFor(transaction, before.group)], now());
    await writeChanges(db, transaction, [{ before, after }], [], null, now());
    return Number(after !== before);
  });
}
