// The API with other ways of committing a command, to hold the real one against.
import { createApp } from '../../src/app/routes';
import { createServices } from '../../src/app/services';
import { decide } from '../../src/domain/decide/decide';
import { Refusal } from '../../src/domain/refusal';
import { readState } from '../../src/features/group-writer/read-state';
import { writeState } from '../../src/features/group-writer/write-state';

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
  sendCommand: (groupId, command) =>
    db.runTransaction((transaction) => readDecideWrite(transaction, transaction, groupId, command)),
});

/** The race tests' control: checks for room and then writes, with no transaction. */
export const checkThenWrite = createApp({
  ...services,
  async sendCommand(groupId, command) {
    const writes = db.batch();
    const outcome = await readDecideWrite(db, writes, groupId, command);
    await writes.commit();
    return outcome;
  },
});
