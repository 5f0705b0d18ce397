import * as z from 'zod/mini';
import { instant } from '../time/instant';

export const REPORTED_KINDS = ['group', 'club', 'message', 'picture'] as const;

export type ReportedKind = (typeof REPORTED_KINDS)[number];

export const CASE_KINDS = [...REPORTED_KINDS, 'account'] as const;

export type CaseKind = (typeof CASE_KINDS)[number];

/** `open` has reports to read, and `closed` was dismissed or shown again. */
export const CASE_STATES = ['open', 'hidden', 'closed'] as const;

export type CaseState = (typeof CASE_STATES)[number];

/** What a case is about. A series is named by its own id, and a message by `{groupId}_{id}`. */
export interface CaseSubject {
  kind: CaseKind;
  id: string;
}

/** `cases/{kind}_{id}`: the reports of one thing, and what the operators have made of them. */
export const caseSchema = z.object({
  state: z._default(z.enum(CASE_STATES), 'closed'),
  reportCount: z._default(z.number(), 0),
  /** While it is hidden: the operator's reason, for its author. */
  note: z._default(z.string(), ''),
  /** Kept here too, so that deleting something does not put its author out of reach. */
  authorId: z._default(z.nullable(z.string()), null),
  /** Of a series: the meeting that was last reported, which may differ from the others. */
  meetingId: z._default(z.nullable(z.string()), null),
  /** When it was last reported or acted on. */
  activeAt: instant,
});

export type Case = z.infer<typeof caseSchema>;

export type CaseFacts = Partial<Pick<Case, 'authorId' | 'meetingId'>>;

export function caseIdOf({ kind, id }: CaseSubject): string {
  return `${kind}_${id}`;
}

/** Null unless this text from a URL could name a case. */
export function subjectOf(caseId: string): CaseSubject | null {
  const [, prefix, id] = /^([a-z]+)_((?!__)[\w-]{1,128})$/.exec(caseId) ?? [];
  const kind = CASE_KINDS.find((one) => one === prefix);
  return kind && id ? { kind, id } : null;
}

/** A series is reported and hidden as a whole. */
export function groupSubject(group: { id: string; seriesId: string | null }): CaseSubject {
  return { kind: 'group', id: group.seriesId ?? group.id };
}

export function messageSubject(groupId: string, id: string): CaseSubject {
  return { kind: 'message', id: `${groupId}_${id}` };
}
