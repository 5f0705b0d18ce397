import * as z from 'zod/mini';

/** One that was written before there was formatting is `plain`, until its text is changed. */
export const DESCRIPTION_FORMATS = ['markdown', 'plain'] as const;

export type DescriptionFormat = (typeof DESCRIPTION_FORMATS)[number];

/** Stored beside a description, so that no page needs the parser. Null if it reads as it was typed. */
export const formattedSchema = z._default(
  z.nullable(z.object({ html: z.string(), text: z.string() })),
  null,
);

/** A group or a club. */
export interface Described {
  description: string;
  formatted: z.infer<typeof formattedSchema>;
}

/** A description without its marks, for cards, previews and calendars. */
export function plainDescription({ description = '', formatted }: Partial<Described>): string {
  return formatted?.text ?? description;
}

interface Written {
  description: string;
  descriptionFormat: DescriptionFormat;
}

/** The format once a patch is applied: new text is Markdown, unless the patch says otherwise. */
export function formatAfter(before: Written, patch: Partial<Written>): DescriptionFormat {
  const rewritten = patch.description !== undefined && patch.description !== before.description;
  return patch.descriptionFormat ?? (rewritten ? 'markdown' : before.descriptionFormat);
}
