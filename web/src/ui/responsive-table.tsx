import { styled } from '@mui/material/styles';
import type { Key, ReactNode } from 'react';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { visuallyHidden } from './visually-hidden';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** On a card the title leads and the actions close; both go without their header. */
  role?: 'title' | 'actions';
}

interface ResponsiveTableProps<Row> {
  label: string;
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  columns: readonly Column<Row>[];
}

const Table = styled('table')(({ theme }) => {
  const header = { ...theme.typography.caption, color: theme.vars.palette.text.secondary };
  const surface = {
    border: HAIRLINE,
    borderRadius: RADIUS.surface,
    backgroundColor: theme.vars.palette.background.paper,
  };
  return {
    ...theme.typography.body2,
    width: '100%',
    borderSpacing: 0,
    // A row can grow, so it shows a name whole.
    'td[data-role="title"] p': { WebkitLineClamp: 'none' },

    '@container (width >= 940px)': {
      ...surface,
      'th, td': { padding: '14px 12px', textAlign: 'start' },
      'tr > :first-of-type': { paddingInlineStart: 20 },
      th: { ...header, fontWeight: 600, whiteSpace: 'nowrap' },
      // The least width stops a long text in one column from squeezing the others to a letter.
      td: { minWidth: '6rem', maxWidth: '18rem', borderTop: HAIRLINE },
      'td[data-role="title"]': { width: '30%', minWidth: '15rem' },
      'td[data-role="actions"]': { paddingInline: '0 8px' },
      'th[data-role="actions"]': { paddingInlineEnd: 20 },
      '[data-role="actions"]': { width: 0, minWidth: 0, textAlign: 'end', whiteSpace: 'nowrap' },
    },

    // The title needs the room that wide gaps, and a button beside the icons, would take.
    '@container (940px <= width < 1200px)': {
      'th, td': { paddingInline: 8 },
      'td[data-role="actions"] > .MuiButton-root': { display: 'flex', marginInline: 8 },
    },

    '@container (width < 940px)': {
      display: 'block',
      thead: visuallyHidden,
      tbody: {
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(20rem, 100%), 1fr))',
        gap: 16,
      },
      'tbody tr': { ...surface, display: 'flex', flexDirection: 'column', gap: 10, padding: 16 },
      'td:not([data-role])': {
        position: 'relative',
        minHeight: '1lh',
        paddingInlineStart: '6.5rem',
        // The empty alternative text keeps screen readers from hearing the header twice.
        '&::before': {
          ...header,
          content: ['attr(data-header)', 'attr(data-header) / ""'],
          position: 'absolute',
          insetInlineStart: 0,
          top: 3,
          width: '6rem',
        },
      },
      'td[data-role="title"], td:nth-last-of-type(2)': { paddingBottom: 6 },
      'td[data-role="actions"]': {
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'flex-end',
        '> .MuiButton-root': { marginInlineEnd: 'auto' },
        margin: 'auto -16px -16px',
        padding: 8,
        borderTop: HAIRLINE,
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
            {columns.map(({ header, role }) => (
              <th key={header} role="columnheader" scope="col" data-role={role}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody role="rowgroup">
          {rows.map((row) => (
            <tr key={rowKey(row)} role="row">
              {columns.map(({ header, role, cell }) => (
                <td key={header} role="cell" data-role={role} data-header={header}>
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
