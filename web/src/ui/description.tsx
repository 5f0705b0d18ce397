import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { Described } from '@domain/descriptions/description';
import { HAIRLINE } from '@/theme/tokens';

// With `plaintext`, each paragraph takes the direction of its own script.
const Plain = styled('p')(({ theme }) => ({
  ...theme.typography.body1,
  margin: 0,
  whiteSpace: 'pre-line',
  unicodeBidi: 'plaintext',
}));

const Formatted = styled('div')(({ theme }) => ({
  ...theme.typography.body1,
  'p, h3': { unicodeBidi: 'plaintext' },
  'p, h3, ul, ol': { margin: 0 },
  '& > * + :is(p, ul, ol)': { marginTop: '0.85em' },
  '& > :is(p, h3) + :is(ul, ol), & > h3 + p': { marginTop: '0.35em' },
  '& > * + h3': { marginTop: '1.3em' },
  h3: theme.typography.h5,
  'ul, ol': { paddingInlineStart: '1.65em' },
  'li + li': { marginTop: '0.2em' },
  'li::marker': { color: theme.vars.palette.text.secondary },
  hr: { marginBlock: '1.2em', border: 0, borderTop: HAIRLINE },
  strong: { fontWeight: 650 },
  a: { color: theme.vars.palette.primary.main, fontWeight: 500, textUnderlineOffset: 3 },
}));

/** What an organiser wrote about a group or a club. Only `formatDescription` makes its HTML. */
export function Description({ of }: { of: Described }): ReactNode {
  return of.formatted ? (
    <Formatted dir="auto" dangerouslySetInnerHTML={{ __html: of.formatted.html }} />
  ) : (
    <Plain dir="auto">{of.description}</Plain>
  );
}
