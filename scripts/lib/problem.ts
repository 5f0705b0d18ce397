/** Something that the person at the keyboard can mend. Printed without a stack trace. */
export class Problem extends Error {
  override readonly name = 'Problem';
}
