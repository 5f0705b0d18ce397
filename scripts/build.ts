import { build } from './lib/build';

await build();
console.log('Built functions/lib and web/dist.');
