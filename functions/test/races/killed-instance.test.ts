import { afterAll, expect, test } from 'vitest';
import { stopChildren } from '../../../scripts/lib/child';
import { createServices } from '../../src/app/services';
import { signUp, signUpMany, type Account } from '../support/accounts';
import { createGroup } from '../support/client';
import { startInstances, type Instance } from '../support/instances';
import { brokenInvariants, holders } from '../support/invariants';
import { rush } from '../support/rush';

afterAll(stopChildren);

// If it dies inside a transaction, its lock stands for a minute.
test(
  'an instance killed in mid-rush loses no acknowledged booking',
  { timeout: 240_000 },
  async () => {
    const { db } = createServices();
    const [[victim, survivor], owner, members] = await Promise.all([
      startInstances(2),
      signUp(),
      signUpMany(240),
    ]);
    const groupId = await createGroup(survivor.call, owner, { maxMembers: members.length });
    const book = (as: Account) => async (instance: Instance) => {
      const answer = await instance.call('POST', '/bookings', { as, body: { groupId } });
      if (instance === victim) await victim.stop('SIGKILL');
      return answer;
    };

    const answers = await rush([victim, survivor], members.map(book));
    expect(
      answers.map(({ status }) => status),
      'some die with the instance',
    ).toContain(0);
    expect(answers.filter(({ status }) => ![0, 201, 503].includes(status))).toEqual([]);
    const acknowledged = members.filter((_, index) => answers[index].status === 201);
    expect(await holders(db, groupId)).toEqual(
      expect.arrayContaining(acknowledged.map(({ uid }) => uid)),
    );
    expect(await brokenInvariants(db, groupId)).toEqual([]);

    let rest = members.filter((member) => !acknowledged.includes(member));
    while (rest.length > 0) {
      const retries = await rush([survivor], rest.map(book));
      expect(retries.filter(({ status }) => ![200, 201, 503].includes(status))).toEqual([]);
      rest = rest.filter((_, index) => retries[index].status === 503);
    }
    expect([await brokenInvariants(db, groupId), (await holders(db, groupId)).length]).toEqual([
      [],
      members.length,
    ]);
  },
);
