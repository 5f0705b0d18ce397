// The app is bundled once, and each language gets its own copy of the scripts. So a page loads only
// its own messages, in no more requests than if there were one language.
import { rmSync, writeFileSync } from 'node:fs';
import escapeHtml from 'escape-html';
import type { Rolldown } from 'vite';
import { CATALOGS } from '../../functions/src/domain/language/catalogs';
import type { LanguageCode } from '../../functions/src/locales/languages';
import { inRoot } from './folders';
import { fillBlanks } from './split-catalog';

const BLANK_ENDING = '.language.js';

export const SCRIPT_NAMES = `assets/[name]-[hash]${BLANK_ENDING}`;

/** Built code or HTML, with the scripts that it names exchanged for those of this language. */
export function inLanguage(built: string, code: LanguageCode): string {
  return built.replaceAll(BLANK_ENDING, `.${code}.js`);
}

export function writeCopies(
  output: Rolldown.RolldownOutput['output'],
  codes: LanguageCode[],
): void {
  for (const script of output.filter((file) => file.type === 'chunk')) {
    for (const code of codes) {
      const copy = fillBlanks(inLanguage(script.code, code), code);
      writeFileSync(inRoot('web/dist', inLanguage(script.fileName, code)), copy);
    }
    rmSync(inRoot('web/dist', script.fileName));
  }
}

const SCRIPT_TAG = /<script [^>]*><\/script>|<link rel="modulepreload"[^>]*>/g;

/** The app's plain HTML is one file for all. Its inline script takes up the reader's template. */
export function withTemplates(html: string, codes: LanguageCode[]): string {
  const tags = html.match(SCRIPT_TAG)?.join('') ?? '';
  const templates = codes.map(
    (code) => `<template lang="${code}">${inLanguage(tags, code)}</template>`,
  );
  return html.replace(SCRIPT_TAG, '').replace('<script>', (tag) => templates.join('') + tag);
}

/** A rendered page can be read without scripts. The app alone would be blank. */
export function withNoScriptNote(html: string, codes: LanguageCode[]): string {
  const notes = codes.map(
    (code) => `<p lang="${code}">${escapeHtml(CATALOGS[code].failure.needsScripts)}</p>`,
  );
  return html.replace('<body>', (tag) => `${tag}<noscript>${notes.join('')}</noscript>`);
}
