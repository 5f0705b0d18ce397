import type { Firestore, Transaction } from 'firebase-admin/firestore';
import {
  askedVisibility,
  audienceFor,
  creatorOf,
  hostedBy,
  mustBePossible,
  type Audience,
  type Home,
} from '../../domain/clubs/home';
import { THE_SITE } from '../../domain/decide/commands';
import type { Group, Visibility } from '../../domain/groups/group';
import { phrase } from '../../domain/language/phrase';
import { mustBeAllowed } from '../../domain/permissions';
import { invalidField } from '../../domain/refusal';
import { allowedClub, readActor } from '../../platform/auth/authorise';
import { mustAwaitApproval, type Publisher } from '../../platform/auth/site-standing';
import type { Services } from '../../platform/services';
import { changeWhole } from '../series/change-whole';

/** The fields of a request that say where a group belongs. */
export interface WantedHome {
  clubId?: string | null | undefined;
  visibility?: Visibility | undefined;
}

/** The home that this member asks for a new group, or for `current`. Throws a Refusal if they may not. */
export async function allowedHome(
  db: Firestore,
  reader: Firestore | Transaction,
  by: Publisher,
  wanted: WantedHome,
  current?: Audience & Pick<Group, 'clubId'>,
): Promise<Home> {
  const {
    clubId = current?.clubId ?? null,
    visibility = current ? askedVisibility(current) : 'public',
  } = wanted;
  if (current?.clubId && clubId !== current.clubId)
    throw invalidField('clubId', phrase('input.staysInClub'));
  const club = clubId === null ? null : await allowedClub(db, reader, clubId, by, 'create-group');
  const publishes = visibility === 'public' && current?.visibility !== 'public';
  const mustWait = publishes && (await mustAwaitApproval(db, reader, by, 'group'));
  return mustBePossible({
    club: club && { id: club.id, name: club.name, imageUrl: club.imageUrl },
    ...audienceFor(visibility, mustWait),
  });
}

/** Gives a group, with its whole series, a club or another visibility. Returns how many groups changed. */
export function changeHome(
  services: Services,
  group: Group,
  by: Publisher,
  wanted: WantedHome,
): Promise<number> {
  const { db } = services;
  return changeWhole(services, group, async (current, transaction) => {
    mustBeAllowed(await readActor(db, transaction, by, current.clubId), 'edit', current);
    const home = await allowedHome(db, transaction, by, wanted, current);
    const { userName, userPhoto, ...fields } = hostedBy(creatorOf(group), home);
    // Not theirs, or a series could stay half moved if they lost their role meanwhile.
    return { command: { type: 'set-home', by: THE_SITE, home }, fields };
  });
}
