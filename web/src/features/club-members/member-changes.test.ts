import { expect, test } from 'vitest';
import { mustAllowChange } from '@domain/clubs/role-changes';
import { menuChanges, ROLE_AFTER } from './member-changes';

test.each(['organiser', 'owner'] as const)(
  'an %s is offered only what the server allows',
  (own) => {
    const actor = { uid: 'me', role: own };
    const others = (['applicant', 'member', 'door', 'organiser'] as const).map((role) => ({
      userId: 'other',
      role,
    }));
    for (const { userId, role } of [...others, { userId: 'me', role: own }]) {
      for (const offer of menuChanges(actor, 'go', { userId, role })) {
        const change = { userId, from: role, to: ROLE_AFTER[offer] };
        expect(() => mustAllowChange(actor, 'go', change), `${offer} ${role}`).not.toThrow();
      }
    }
  },
);

test('only the owner is offered roles, and never the one that someone has', () => {
  const helper = { userId: 'other', role: 'door' } as const;
  expect(menuChanges({ uid: 'me', role: 'organiser' }, 'go', helper)).toEqual([]);
  expect(menuChanges({ uid: 'me', role: 'owner' }, 'go', helper)).toEqual([
    'makeOrganiser',
    'takeRole',
    'handOver',
    'remove',
    'ban',
  ]);
});
