import { buildFunctions, buildSite } from './lib/build';

await buildFunctions();
await buildSite();
console.log('Built functions/lib and web/dist.');
