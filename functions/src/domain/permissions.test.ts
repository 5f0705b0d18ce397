import { expect, test } from 'vitest';
import { can, type Action } from './permissions';

const group = { ownerId: 'owner', organiserIds: ['owner', 'second'] };
const ACTIONS: Action[] = ['book', 'see-access', 'manage', 'edit', 'delete', 'see-owner-email'];
const ORGANISING = ['see-access', 'manage', 'edit', 'delete'];

test.for([
  ['a visitor', null, []],
  ['a member', { uid: 'ann' }, ['book']],
  ['someone waiting', { uid: 'ann', booking: { status: 'waitlisted' } }, ['book']],
  ['someone removed', { uid: 'ann', booking: { status: 'removed' } }, ['book']],
  ['someone booked', { uid: 'ann', booking: { status: 'booked' } }, ['book', 'see-access']],
  ['an organiser', { uid: 'second' }, ORGANISING],
  ['the owner', { uid: 'owner' }, [...ORGANISING, 'see-owner-email']],
])('what %s can do', ([, actor, allowed]) => {
  expect(ACTIONS.filter((action) => can(actor, action, group))).toEqual(allowed);
});
