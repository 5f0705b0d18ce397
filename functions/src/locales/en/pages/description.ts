export const description = {
  marks: { bold: 'Bold', list: 'List', link: 'Link' },
  /** What a mark is put around when nothing is selected. */
  samples: { bold: 'bold text', list: 'item', link: 'link text' },
  hint: 'Use **bold**, “- ” for a list and [text](address) for a link.',
  preview: 'Preview',
  previewOf: 'Preview of the description',
  empty: 'Nothing to preview yet.',
} as const;
