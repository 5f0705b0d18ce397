import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Phrase } from '../../domain/language/phrase';
import type { PictureSize } from '../../domain/pictures/picture-address';
import { busy, Refusal, type RefusalCode } from '../../domain/refusal';

type Sizes = Record<PictureSize, Buffer>;

/** What encoder.ts answers. */
export type Encoded = { sizes: Sizes } | { code: RefusalCode; reason: Phrase };

const PATIENCE_MS = 20_000;
const MOST_WAITING = 8;

/** In a process of its own: one that stayed would keep the memory of every large picture. */
function runEncoder(file: Buffer): Promise<Sizes> {
  const program = createRequire(import.meta.url).resolve('#encoder');
  const child = fork(program, { serialization: 'advanced', execArgv: [], timeout: PATIENCE_MS });
  return new Promise((resolve, reject) => {
    child.once('message', (answer: Encoded) => {
      if ('sizes' in answer) resolve(answer.sizes);
      else reject(new Refusal(answer.code, answer.reason));
    });
    child.on('error', reject);
    child.once('close', (code, signal) =>
      reject(new Error(`The encoder ended: ${signal ?? code}`)),
    );
    child.send(file);
  });
}

let waiting = 0;
let latest: Promise<unknown> = Promise.resolve();

/** An upload in each size, or a Refusal. Uploads take turns, as one can need a third of the memory. */
export async function encodePicture(file: Buffer): Promise<Sizes> {
  if (waiting >= MOST_WAITING) throw busy();
  waiting += 1;
  const encoded = latest.then(() => runEncoder(file)).finally(() => (waiting -= 1));
  latest = encoded.then(Boolean, Boolean);
  return encoded;
}
