/** What is in the box, and the latest file that went into it. */
export interface ListDraft {
  text: string;
  file?: { name: string; text: string };
}

/** A file goes after what is in the box. Mended and chosen again, it replaces its older text. */
export function withFile(draft: ListDraft, file: NonNullable<ListDraft['file']>): ListDraft {
  const kept =
    draft.file?.name === file.name ? draft.text.replace(draft.file.text, '') : draft.text;
  return { text: [kept.trimEnd(), file.text].filter(Boolean).join('\n'), file };
}
