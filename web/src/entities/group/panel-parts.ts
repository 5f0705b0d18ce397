import { styled } from '@mui/material/styles';

/** A line across the booking panel. It goes on top, so that a bar's buttons stay where they are. */
export const PanelRow = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  order: -1,
  flexBasis: '100%',
}));

/** The panel's button, or two side by side. */
export const PanelButtons = styled('div')({
  display: 'flex',
  flex: '1 1 auto',
  gap: 8,
  '> *': { flex: '1 1 auto', whiteSpace: 'nowrap' },
  '> :not(:only-child)': { paddingInline: 14, fontSize: '0.9375rem' },
});
