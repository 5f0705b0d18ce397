// The API with other ways of committing a command, to hold the real one against.
import { decide } from '../../src/domain/decide/decide';
import { Refusal } from '../../src/domain/refusal';
import { createApp } from '../../src/platform/http/create-api';
import { readState } from '../../src/features/group-writer/read-state';
import { writeState } from '../../src/features/group-writer/write-state';
import { createServices } from '../../src/platform/services';

const services = createServices();
const { db } = services;

async function readDecideWrite(reader, writer, groupId: string, command) {
  const state = await readState(db, reader, groupId, [command]);
  const decision = decide(state, [command], new Date());
  writeState(db, writer, { before: state, after: decision.state });
  const [outcome] = decision.outcomes;
  if (!outcome || outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** The benchmark's baseline: correct, with one transaction for each request. */
export const transactionEach = createApp({
  ...services,
  send: (groupId, command) =>
    db.runTransaction((transaction) => readDecideWrite(transaction, transaction, groupId, command)),
});

/** The race tests' control: checks for room and then writes, with no transaction. */
export const checkThenWrite = createApp({
  ...services,
  async send(groupId, command) {
    const writes = db.batch();
    const outcome = await readDecideWrite(db, writes, groupId, command);
    await writes.commit();
    return outcome;
  },
});
