/** Embeddings, overrides and isolates. The marks that right-to-left writing needs are not these. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** Anything but a space, an invisible character, an accent with no letter, or blank Braille. */
const INK = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

/** Without the characters that would reverse it, or the text that it is put into. */
export function withoutBidiControls(text: string): string {
  return text.replace(BIDI_CONTROLS, '');
}

/** Whether it shows nothing. Joiners are invisible too, but matter between letters and emoji. */
export function isBlank(text: string): boolean {
  return !INK.test(text);
}
