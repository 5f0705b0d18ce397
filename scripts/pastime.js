#!/usr/bin/env node
// `npx pastime`: the local run, from an installed package, with its data in the current folder.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import process from 'node:process';
import { fileURLToPath, pathToFileURL } from 'node:url';

// It builds and installs as it runs, which is not for the inside of node_modules. So it runs a copy.
const installed = fileURLToPath(new URL('..', import.meta.url));
const copy = resolve('.pastime', 'app');
mkdirSync(copy, { recursive: true });
writeFileSync(resolve('.pastime', '.gitignore'), '*\n');
cpSync(installed, copy, {
  recursive: true,
  filter: (path) => !relative(installed, path).includes('node_modules'),
});

process.env.PASTIME_DATA_DIR = resolve(process.env.PASTIME_DATA_DIR ?? 'pastime-data');
process.argv.splice(2, 0, 'start');
await import(pathToFileURL(join(copy, 'scripts', 'run.js')).href);
