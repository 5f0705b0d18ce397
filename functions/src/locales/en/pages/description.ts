export const description = {
  marks: { bold: 'Bold', list: 'List', link: 'Link' },
  /** What a mark is put around when nothing is selected. */
  samples: { bold: 'bold text', list: 'item', link: 'link text' },
  hint: 'Select words and press a button to format them. Web addresses become links.',
  preview: 'Preview',
  previewOf: 'Preview of the description',
  empty: 'Nothing to preview yet.',
} as const;
