import firebase from '../firebase.json' with { type: 'json' };
import { createServices } from '../functions/src/app/services';
import { checkFormat } from '../functions/src/features/migration/check-format';
import { buildCities } from './lib/build-cities';
import { startEmulators } from './lib/emulators';
import { inRoot } from './lib/folders';
import { useLocalServices } from './lib/local-environment';
import { leaveUsualPorts } from './lib/ports';
import { writeSampleAccounts } from './sample/write-accounts';
import { writeSampleGroups } from './sample/write-groups';
import { writeSampleOperator } from './sample/write-operator';

const { host, port } = firebase.emulators.hosting;
leaveUsualPorts();
useLocalServices(`http://${host}:${port}`);

buildCities();
const emulators = await startEmulators({ exportTo: inRoot('emulator-data') });
const services = createServices();
await checkFormat(services.db);
await writeSampleAccounts(services);
await writeSampleGroups(services);
await writeSampleOperator(services);
await services.db.terminate();
await emulators.stop();
console.log('Rebuilt emulator-data/.');
