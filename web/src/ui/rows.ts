import { styled } from '@mui/material/styles';
import { HAIRLINE } from '@/theme/tokens';

/** A list with a hairline above each item. */
export const Rows = styled('ul')({
  margin: '0 0 -8px',
  padding: 0,
  listStyle: 'none',
  '> li': { display: 'flex', alignItems: 'center', paddingBlock: 8, borderTop: HAIRLINE },
});
