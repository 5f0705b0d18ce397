import { startChild, type Child } from './child';
import { inRoot, scratch } from './folders';
import { address, HOST, mustBeFree, ports } from './ports';
import { Problem } from './problem';

/** Starts a local SMTP server whose mail can be read in a browser, and kept in `folder`. */
export async function startInbox(folder?: string): Promise<Child> {
  await mustBeFree(['smtp', 'inbox']);
  const { smtp, inbox } = ports();
  const args = ['--ip', HOST, '--smtp', String(smtp), '--web-ip', HOST, '--web', String(inbox)];
  if (folder) args.push('--mail-directory', folder);

  const log = scratch('logs', `inbox-${inbox}.log`);
  const maildev = startChild([inRoot('node_modules/maildev/dist/bin/maildev.js'), ...args], log);
  const answers = () => fetch(address(inbox)).then(Boolean, () => false);
  if (await maildev.until(answers)) return maildev;
  throw new Problem(`The local inbox did not start. See ${log}.`);
}
