import { parseArgs } from 'node:util';
import { createServices } from '../functions/src/app/services';
import { ENGLISH } from '../functions/src/domain/language/choose-language';
import { Refusal } from '../functions/src/domain/refusal';
import { checkFormat } from '../functions/src/features/migration/check-format';
import { COMMANDS } from './admin/commands';
import { useRunningEmulators } from './lib/local-environment';
import { Problem } from './lib/problem';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { project: { type: 'string' }, help: { type: 'boolean' } },
});
const [name = '', ...args] = positionals;
const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;

if (!command || values.help || args.length !== (command.takes ? 1 : 0)) {
  const lines = Object.entries(COMMANDS).map(
    ([each, { takes, does }]) => `  ${`${each}${takes ? ` <${takes}>` : ''}`.padEnd(28)}${does}`,
  );
  console.log(`Usage: npm run admin -- <command> [--project <id>]

${lines.join('\n')}

Without --project it acts on the local run.`);
  process.exit(name === '' || values.help ? 0 : 1);
}

// Google's libraries prefer the second, which a cloud shell sets to some other project.
if (values.project) process.env.GCLOUD_PROJECT = process.env.GOOGLE_CLOUD_PROJECT = values.project;
else await useRunningEmulators();

const services = createServices();
try {
  await checkFormat(services.db);
  console.log(await command.run(services, args[0] ?? ''));
} catch (error) {
  if (error instanceof Refusal) throw new Problem(ENGLISH.say(error.reason));
  if (!String(error).includes('default credentials')) throw error;
  throw new Problem('There are no admin credentials. Run `gcloud auth application-default login`.');
}
