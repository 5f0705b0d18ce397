import { build } from './lib/build';
import { useLocalServices } from './lib/local-environment';

useLocalServices();
await build();
console.log('Built functions/lib and web/dist.');
