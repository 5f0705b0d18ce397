import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';

const AT_FIRST = 5;

interface Props {
  label: string;
  rows: { lead: string; rest: string }[];
}

/** The first few of many rows. All of them scroll in a box, so that what follows stays in reach. */
export function ShortList({ label, rows }: Props): ReactNode {
  const { t } = useLanguage();
  const [all, setAll] = useState(rows.length <= AT_FIRST + 1);
  const scrolls = all && rows.length > AT_FIRST + 1;
  return (
    <div>
      <Box
        component="ul"
        aria-label={label}
        tabIndex={scrolls ? 0 : undefined}
        sx={{
          m: 0,
          px: 1.5,
          listStyle: 'none',
          border: HAIRLINE,
          borderRadius: RADIUS.control,
          typography: 'body2',
          overflowWrap: 'anywhere',
          ...(scrolls && { maxHeight: '55vh', overflowY: 'auto' }),
          '> li': { display: 'flex', flexWrap: 'wrap', columnGap: 1.5, py: 1 },
          '> li + li': { borderTop: HAIRLINE },
          b: { fontWeight: 600 },
          'b + span': { color: 'text.secondary' },
        }}
      >
        {(all ? rows : rows.slice(0, AT_FIRST)).map(({ lead, rest }, index) => (
          <li key={index}>
            {lead && <b dir="auto">{lead}</b>} <span>{rest}</span>
          </li>
        ))}
      </Box>
      {rows.length > AT_FIRST + 1 && (
        <Button size="small" aria-expanded={all} onClick={() => setAll(!all)} sx={{ mt: 0.5 }}>
          {all
            ? t('invitations.preview.fewer')
            : t('invitations.preview.more', { count: rows.length })}
        </Button>
      )}
    </div>
  );
}
