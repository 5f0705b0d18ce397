/** A category in the ids and file names of its covers. Groups store those ids, so it must not change. */
export function categorySlug(category: string): string {
  // Spelt in ASCII and not dropped, or "C#" would be "C++", and all names in Greek would be one.
  const spelt = (sign: string) => (sign.codePointAt(0) ?? 0).toString(36);
  return category
    .toLowerCase()
    .replace(/[^\w &-]/gu, spelt)
    .replace(/\W+/g, '-');
}
