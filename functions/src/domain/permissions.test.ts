import { expect, test } from 'vitest';
import { can, ofClub, type Action } from './permissions';

const ACTIONS: Action[] = [
  'see',
  'book',
  'see-access',
  'check-in',
  'manage',
  'edit',
  'delete',
  'see-owner-email',
];
const ORGANISING = ['see-access', 'check-in', 'manage', 'edit', 'delete'];
const allowedOn = (subject, actor) => ACTIONS.filter((action) => can(actor, action, subject));

const group = {
  ownerId: 'owner',
  organiserIds: ['owner', 'second'],
  hiddenWith: [],
  clubId: null,
  visibility: 'public',
};

test.for([
  ['a visitor', null, []],
  ['a member', { uid: 'ann' }, ['book']],
  ['someone waiting', { uid: 'ann', booking: { status: 'waitlisted' } }, ['book']],
  ['someone removed', { uid: 'ann', booking: { status: 'removed' } }, ['book']],
  ['someone booked', { uid: 'ann', booking: { status: 'booked' } }, ['book', 'see-access']],
  ['the owner of some club', { uid: 'ann', role: 'owner' }, ['book']],
  ['an organiser', { uid: 'second' }, ORGANISING],
  ['the owner', { uid: 'owner' }, [...ORGANISING, 'see-owner-email']],
])('what %s can do', ([, actor, allowed]) => {
  expect(allowedOn(group, actor && { role: null, ...actor })).toEqual(['see', ...allowed]);
});

const ofMembers = {
  ownerId: 'creator',
  organiserIds: [],
  clubId: 'club',
  visibility: 'members',
  hiddenWith: [],
};

test.for([
  ['someone banned', { role: 'banned' }, []],
  ['a member', { role: 'member' }, ['see', 'book']],
  ['a door helper', { role: 'door' }, ['see', 'book', 'check-in']],
  ['an organiser', { role: 'organiser' }, ['see', 'book', ...ORGANISING]],
  ['its creator', { uid: 'creator', role: 'organiser' }, ['see', ...ORGANISING, 'see-owner-email']],
  ['its creator without a role', { uid: 'creator', role: 'member' }, ['see', 'book']],
])("what %s can do with a club's members-only group", ([, actor, allowed]) => {
  expect(allowedOn(ofMembers, { uid: 'ann', ...actor })).toEqual(allowed);
});

test('only its owner can download a whole club', () => {
  const roles = ['banned', 'applicant', 'member', 'door', 'organiser', 'owner'] as const;
  const allowed = roles.filter((role) => can({ uid: 'ann', role }, 'export-club', ofClub('club')));
  expect(allowed).toEqual(['owner']);
});
