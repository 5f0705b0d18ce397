import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import type { Key, ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { visuallyHidden } from './visually-hidden';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Where it goes on a card, which shows no headers. */
  role: 'title' | 'date' | 'status' | 'details' | 'fact' | 'actions';
  /** The pixels that it would like, so that tables under one another line up. Those without one share the rest. */
  width?: number;
}

interface ResponsiveTableProps<Row> {
  label: string;
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  columns: readonly Column<Row>[];
}

const ROW_GAP = 8;

const Table = styled('table')(({ theme }) => {
  const paper = theme.vars.palette.background.paper;
  return {
    ...theme.typography.body2,
    width: '100%',
    // A row can grow, so it shows a name whole.
    'td[data-role="title"] p': { WebkitLineClamp: 'none' },

    '@container (width >= 940px)': {
      marginBlock: -ROW_GAP,
      borderSpacing: `0 ${ROW_GAP}px`,
      'th, td': { padding: '0 8px', textAlign: 'start' },
      th: {
        ...theme.typography.caption,
        color: theme.vars.palette.text.secondary,
        fontWeight: 600,
        whiteSpace: 'nowrap',
      },
      td: {
        minWidth: '6.5rem',
        maxWidth: '18rem',
        paddingBlock: 14,
        borderBlock: HAIRLINE,
        backgroundColor: paper,
      },
      // The least widths stop a long text in one column from squeezing the others to a letter.
      '[data-role="title"]': { width: '25%', minWidth: '16.5rem', paddingInlineStart: 14 },
      '[data-role="details"]': { minWidth: '7rem' },
      'td[data-role="title"]': {
        borderInlineStart: HAIRLINE,
        borderStartStartRadius: RADIUS.surface,
        borderEndStartRadius: RADIUS.surface,
      },
      'th[data-role="actions"]': { width: 0, paddingInlineEnd: 20, textAlign: 'end' },
      'td[data-role="actions"]': {
        paddingInlineStart: 0,
        borderInlineEnd: HAIRLINE,
        borderStartEndRadius: RADIUS.surface,
        borderEndEndRadius: RADIUS.surface,
        textAlign: 'end',
        whiteSpace: 'nowrap',
      },
    },

    // The other columns need the room that a button beside the icons would take.
    '@container (940px <= width < 1100px)': {
      'td[data-role="actions"] > .MuiButton-root': { display: 'flex', marginInline: 8 },
    },

    '@container (width < 940px)': {
      display: 'block',
      thead: visuallyHidden,
      tbody: {
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(20rem, 100%), 1fr))',
        gap: 12,
      },
      'tbody tr': {
        display: 'flex',
        flexWrap: 'wrap',
        alignContent: 'space-between',
        gap: '10px 12px',
        padding: '14px 14px 8px',
        border: HAIRLINE,
        borderRadius: RADIUS.surface,
        backgroundColor: paper,
      },
      td: { minWidth: 0, padding: 0 },
      'td[data-role="title"]': { width: '100%' },
      'td[data-role="date"]': { order: 1, flex: '1 1 9.5rem' },
      'td[data-role="status"]': { order: 2 },
      'td[data-role="details"]': { order: 3, width: '100%', p: { WebkitLineClamp: 1 } },
      'td[data-role="fact"]': { order: 4, flex: '99 1 6rem', alignSelf: 'center' },
      'td[data-role="actions"]': {
        order: 5,
        display: 'flex',
        flex: 'auto',
        flexWrap: 'wrap',
        justifyContent: 'flex-end',
        marginInlineEnd: -8,
        '> .MuiButton-root': { marginInlineEnd: 'auto', paddingInline: 12 },
      },
    },
  };
});

/** One table, which CSS lays out as cards where there is no room for its columns. */
export function ResponsiveTable<Row>(props: ResponsiveTableProps<Row>): ReactNode {
  const { label, rows, rowKey, columns } = props;
  // The roles are spelled out because some browsers drop them from a table laid out otherwise.
  return (
    <div style={{ containerType: 'inline-size' }}>
      <Table role="table" aria-label={label}>
        <thead role="rowgroup">
          <tr role="row">
            {columns.map(({ header, role, width }) => (
              <th key={header} role="columnheader" scope="col" data-role={role} style={{ width }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody role="rowgroup">
          {rows.map((row) => (
            <tr key={rowKey(row)} role="row">
              {columns.map(({ header, role, cell }) => (
                <td key={header} role="cell" data-role={role}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function TableSkeleton({ rows = 3 }: { rows?: number }): ReactNode {
  const { t } = useLanguage();
  return (
    <Stack
      role="progressbar"
      aria-label={t('layout.loading')}
      spacing={1}
      sx={{ pt: { lg: 3.25 } }}
    >
      {Array.from({ length: rows }, (_, key) => (
        <Skeleton key={key} variant="rounded" sx={{ height: { xs: 200, lg: 86 } }} />
      ))}
    </Stack>
  );
}
